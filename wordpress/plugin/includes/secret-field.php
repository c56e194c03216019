<?php
/**
 * The settings page's field for the secret, which can be written and removed, but never read.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Gives the secret to store. An empty field, or one that can't be used, leaves the last one in use.
 *
 * @param mixed $sent What the form sent.
 */
function secret_to_store( $sent ): string {
	$typed = setting_in( $sent, 'secret' );
	if ( strlen( $typed ) >= MIN_SECRET_LENGTH ) {
		return $typed;
	}
	if ( '' !== $typed ) {
		/* translators: %d: a number of characters. */
		$words = __( 'The secret was not saved. It must have at least %d characters.', 'arcade-elements' );
		add_settings_error( SETTINGS_OPTION, 'short-secret', escaped( sprintf( $words, MIN_SECRET_LENGTH ) ) );
	} elseif ( '' !== setting_in( $sent, 'remove-secret' ) ) {
		return '';
	}
	return site_setting( 'secret' );
}

/** Prints the field, or says that wp-config.php has the secret. */
function print_secret_field(): void {
	if ( ! has_secret_constant() ) {
		print_secret_input( '' !== site_setting( 'secret' ) );
	} elseif ( '' !== player_secret() ) {
		printf( '<p>%s</p>', esc_html__( 'ARCADE_PLAYER_SECRET in wp-config.php sets it.', 'arcade-elements' ) );
	} else {
		/* translators: %d: a number of characters. */
		$words = __( 'ARCADE_PLAYER_SECRET in wp-config.php is ignored. It must be a text of at least %d characters.', 'arcade-elements' );
		printf( '<div class="notice notice-error inline"><p>%s</p></div>', esc_html( sprintf( $words, MIN_SECRET_LENGTH ) ) );
	}
	printf(
		'<p class="description" id="arcade-elements-secret-help">%s</p>',
		esc_html__( 'With the score server’s ARCADE_PLAYER_SECRET, signed-in users play as themselves: every run is sent, and their display name is public unless it holds an e-mail address. Contests with tries or prizes need it.', 'arcade-elements' )
	);
	if ( signs_tokens() ) {
		print_check( 'arcade-elements-secret-check', __( 'Checking the secret…', 'arcade-elements' ) );
	}
}

/**
 * Prints the input, which is always empty.
 *
 * @param bool $is_saved Whether there is a secret to replace or remove.
 */
function print_secret_input( bool $is_saved ): void {
	printf(
		'<input type="password" id="arcade-elements-secret" name="%s[secret]" class="regular-text" placeholder="%s" autocomplete="new-password" aria-describedby="arcade-elements-secret-help">',
		esc_attr( SETTINGS_OPTION ),
		$is_saved ? esc_attr__( 'Saved. Type another to replace it.', 'arcade-elements' ) : ''
	);
	if ( $is_saved ) {
		printf(
			'<p><label><input type="checkbox" name="%s[remove-secret]" value="on"> %s</label></p>',
			esc_attr( SETTINGS_OPTION ),
			esc_html__( 'Remove the saved secret', 'arcade-elements' )
		);
	}
}
