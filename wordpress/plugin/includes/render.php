<?php
/**
 * Turns the settings of a block or a shortcode into a game or a table of scores.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Gives the HTML of a game.
 *
 * @param string[] $settings Plain texts, under the names that the shortcode takes.
 */
function render_game( array $settings ): string {
	$spec = find_game( $settings['game'] ?? '' );
	if ( ! $spec ) {
		return render( null, array( no_such_game( $settings['game'] ?? '' ) ) );
	}
	unset( $settings['game'] );
	$game = new Element( $spec, $settings );
	drop_unused_options( $game );
	choose_game_server( $game );
	note_unwinnable_reward( $game );
	return render( $game, $game->notes );
}

/**
 * Gives the HTML of a table of scores.
 *
 * @param string[] $settings Plain texts, under the names that the shortcode takes.
 */
function render_scores( array $settings ): string {
	$choice = wp_array_slice_assoc( $settings, array( 'game', 'mode' ) );
	$scores = new Element( catalogue()['scores'], array_diff_key( $settings, $choice ) );
	if ( '' === unwrapped( $settings['board'] ?? '' ) ) {
		choose_standard_board( $scores, $choice );
	}
	if ( '' === site_server() ) {
		$scores->notes[] = __( 'High scores need a score server. An administrator can name one at Settings > Arcade Elements.', 'arcade-elements' );
	}
	$is_complete = use_site_server( $scores ) && isset( $scores->attributes['board'] );
	return render( $is_complete ? $scores : null, $scores->notes );
}

/**
 * Gives what suits the place: nothing in an excerpt, a link in a feed, and elsewhere the element and its notes.
 *
 * @param Element|null $element Null if there is none to show.
 * @param string[]     $notes   For those who can edit it.
 */
function render( ?Element $element, array $notes ): string {
	if ( doing_filter( 'get_the_excerpt' ) ) {
		return '';
	}
	if ( is_feed() ) {
		/* translators: %s: a game's title, or "High scores". */
		$words = __( '%s: open it on the website', 'arcade-elements' );
		return $element ? tag( 'a', array( 'href' => (string) get_permalink() ), escaped( sprintf( $words, $element->spec['title'] ) ) ) : '';
	}
	if ( $element ) {
		wp_enqueue_script( HANDLE );
	}
	$html = ( $element ? element_html( $element ) : '' ) . notes_html( $notes );
	if ( $html ) {
		wp_enqueue_style( HANDLE );
	}
	return $html;
}

/**
 * Gives a game's entry in the catalogue.
 *
 * @param string $typed Its tag name or its title, in any letter case.
 */
function find_game( string $typed ): ?array {
	$wanted = sanitize_title( unwrapped( $typed ) );
	foreach ( catalogue()['games'] as $spec ) {
		if ( in_array( $wanted, array( $spec['tag'], sanitize_title( $spec['title'] ) ), true ) ) {
			return $spec;
		}
	}
	return null;
}

/**
 * Says which games there are.
 *
 * @param string $typed What was asked for.
 */
function no_such_game( string $typed ): string {
	return sprintf(
		/* translators: 1: what the author typed, 2: a list of games. */
		__( 'game="%1$s" names no game. It must be one of: %2$s.', 'arcade-elements' ),
		shortened( $typed ),
		implode( ', ', array_column( catalogue()['games'], 'tag' ) )
	);
}

/**
 * Leaves out the options that the mode has no use for, or the mode where an option outranks it, as the element would.
 *
 * @param Element $game The game.
 */
function drop_unused_options( Element $game ): void {
	foreach ( $game->own_rules() as $name => $text ) {
		$spec = $game->spec['attributes'][ $name ];
		$mode = $game->attributes['mode'] ?? 'classic';
		if ( in_array( $mode, $spec['usedIn'] ?? array( $mode ), true ) ) {
			continue;
		}
		if ( empty( $spec['outranksMode'] ) ) {
			/* translators: %s: a mode's name. */
			$game->ignore( $name, $text, sprintf( __( 'mode="%s" has no use for it', 'arcade-elements' ), $mode ) );
		} else {
			/* translators: 1: an option's name, 2: its value. */
			$game->ignore( 'mode', $mode, sprintf( __( 'it does not allow %1$s="%2$s"', 'arcade-elements' ), $name, $text ) );
		}
	}
}

/**
 * Puts the site's server in place of the author's `server`, which can only agree with it or switch it off.
 *
 * @param Element $element A game or a table of scores.
 * @return bool Whether the element now has a server.
 */
function use_site_server( Element $element ): bool {
	$typed = $element->attributes['server'] ?? 'on';
	$word  = as_switch( strtolower( $typed ) );
	unset( $element->attributes['server'] );
	if ( 'off' === $word ) {
		return false;
	}
	if ( 'on' !== $word && read_server( $typed ) !== site_server() ) {
		$element->ignore( 'server', $typed, __( 'scores can go only to the server that an administrator has named at Settings > Arcade Elements', 'arcade-elements' ) );
		return false;
	}
	if ( '' !== site_server() ) {
		$element->attributes['server'] = site_server();
	}
	return '' !== site_server();
}

/**
 * A board decides the seed and the options. So a game with rules of its own is ranked only if its author asks.
 *
 * @param Element $game The game.
 */
function choose_game_server( Element $game ): void {
	$board = $game->attributes['board'] ?? null;
	if ( null === $board && ! isset( $game->attributes['server'] ) && $game->own_rules() ) {
		return;
	}
	if ( use_site_server( $game ) ) {
		foreach ( $game->own_rules() as $name => $text ) {
			$game->notes[] = sprintf(
				/* translators: 1: an option's name, 2: its value. */
				__( '%1$s="%2$s" applies only while the board is closed or out of reach, since a board has its own seed and options.', 'arcade-elements' ),
				$name,
				$text
			);
		}
	} elseif ( null !== $board && '' === site_server() ) {
		$game->ignore( 'board', $board, __( 'this site has no score server. An administrator can name one at Settings > Arcade Elements', 'arcade-elements' ) );
	}
}

/**
 * Gives a table the board that every server has for a game in one of its modes.
 *
 * @param Element  $scores The table.
 * @param string[] $choice The `game` and `mode` as they were typed.
 */
function choose_standard_board( Element $scores, array $choice ): void {
	$spec = find_game( $choice['game'] ?? '' );
	if ( ! $spec ) {
		$scores->notes[] = isset( $choice['game'] )
			? no_such_game( $choice['game'] )
			: __( 'High scores need a board or a game, as in board="sweets-match".', 'arcade-elements' );
		return;
	}
	$game          = new Element( $spec, array( 'mode' => $choice['mode'] ?? '' ) );
	$scores->notes = array_merge( $scores->notes, $game->notes );

	$scores->attributes['board'] = $spec['boards'][ $game->attributes['mode'] ?? 'classic' ];
}

/**
 * Warns of a reward for a win in a classic game that has neither a goal nor a second player to beat.
 *
 * @param Element $game The game.
 */
function note_unwinnable_reward( Element $game ): void {
	$set        = $game->attributes;
	$has_goal   = isset( $game->spec['attributes']['goal'] ) && '0' !== ( $set['goal'] ?? '' );
	$is_classic = 'classic' === ( $set['mode'] ?? 'classic' ) && ! isset( $set['modes'] );
	if ( isset( $game->rewards['won'] ) && $is_classic && ! $has_goal && '1' === ( $set['players'] ?? '1' ) ) {
		$game->notes[] = __( 'This game is endless, so nobody will see the reward for a win. Choose another mode, or use the message for a run without a win, which a shortcode takes as over="…".', 'arcade-elements' );
	}
}
