<?php
/**
 * What a block or a shortcode asks for, once it has been checked.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const MAX_REWARD_LENGTH = 2000;

/** One element. It holds only what the catalogue allows, and a note for each value that was left out. */
final class Element {

	/**
	 * The tag's entry in the catalogue.
	 *
	 * @var array
	 */
	public array $spec;

	/**
	 * The attributes' texts, by name.
	 *
	 * @var string[]
	 */
	public array $attributes = array();

	/**
	 * CSS values, by the name after `--arcade-`.
	 *
	 * @var string[]
	 */
	public array $theme = array();

	/**
	 * What `find_picture` gave, by slot.
	 *
	 * @var array[]
	 */
	public array $pictures = array();

	/**
	 * Plain texts, by slot.
	 *
	 * @var string[]
	 */
	public array $rewards = array();

	/**
	 * What the author should know, as plain text.
	 *
	 * @var string[]
	 */
	public array $notes = array();

	/**
	 * Checks every setting.
	 *
	 * @param array    $spec     The tag's entry in the catalogue.
	 * @param string[] $settings Plain texts, under the names that the shortcode takes.
	 */
	public function __construct( array $spec, array $settings ) {
		$this->spec = $spec;
		foreach ( $settings as $name => $typed ) {
			$this->take( (string) $name, $typed, $settings );
		}
		if ( isset( $this->theme['accent'] ) ) {
			$this->theme = array_filter( $this->theme + array( 'accent-text' => ink_for( $this->theme['accent'] ) ) );
		}
	}

	/**
	 * Notes that a setting was left out.
	 *
	 * @param string $name   The setting's name.
	 * @param string $typed  Its value.
	 * @param string $reason A clause that says why.
	 */
	public function ignore( string $name, string $typed, string $reason ): void {
		unset( $this->attributes[ $name ] );
		$this->notes[] = sprintf(
			/* translators: 1: a setting's name, 2: its value, 3: a clause that gives the reason. */
			__( '%1$s="%2$s" is ignored: %3$s.', 'arcade-elements' ),
			shortened( $name ),
			shortened( $typed ),
			$reason
		);
	}

	/**
	 * Gives the attributes that make this another game than its mode's standard one: a seed, and options off their defaults.
	 *
	 * @return string[]
	 */
	public function own_rules(): array {
		return array_filter(
			$this->attributes,
			function ( $text, $name ) {
				$spec = $this->spec['attributes'][ $name ];
				return ! empty( $spec['isRule'] ) && $spec['default'] !== $text;
			},
			ARRAY_FILTER_USE_BOTH
		);
	}

	/**
	 * Files one setting under its kind.
	 *
	 * @param string   $name     The setting's name.
	 * @param string   $typed    Its value.
	 * @param string[] $settings All of them, since a picture's alt text is a setting of its own.
	 */
	private function take( string $name, string $typed, array $settings ): void {
		if ( isset( $this->spec['attributes'][ $name ] ) ) {
			$spec = $this->spec['attributes'][ $name ];
			$this->keep( $this->attributes, $name, $typed, $spec, read_value( $name, $spec, $typed ) );
		} elseif ( isset( $this->spec['theme'][ $name ] ) ) {
			$spec = $this->spec['theme'][ $name ];
			$this->keep( $this->theme, $name, $typed, $spec, read_theme_value( $spec, $typed ) );
		} elseif ( isset( $this->spec['pictures'][ $name ] ) ) {
			$this->take_picture( $name, unwrapped( $typed ), trim( $settings[ "$name-alt" ] ?? '' ) );
		} elseif ( isset( $this->spec['rewards'][ $name ] ) ) {
			$spec = array(
				'kind'      => 'text',
				'maxLength' => MAX_REWARD_LENGTH,
			);
			$this->keep( $this->rewards, $name, $typed, $spec, mb_strlen( $typed ) > MAX_REWARD_LENGTH ? null : trim( $typed ) );
		} elseif ( ! isset( $this->spec['pictures'][ preg_replace( '/-alt$/', '', $name ) ] ) ) {
			$this->refuse_name( $name, $typed );
		}
	}

	/**
	 * Keeps a value that was read, or notes why it could not be.
	 *
	 * @param string[]    $kept  The attributes, the theme or the rewards.
	 * @param string      $name  The setting's name.
	 * @param string      $typed Its value as it was typed.
	 * @param array       $spec  Its entry in the catalogue.
	 * @param string|null $text  Its value as it was read.
	 */
	private function keep( array &$kept, string $name, string $typed, array $spec, ?string $text ): void {
		if ( null === $text ) {
			/* translators: %s: what is allowed, such as "a whole number from 1 to 9". */
			$this->ignore( $name, $typed, sprintf( __( 'it must be %s', 'arcade-elements' ), describe_allowed( $spec ) ) );
		} elseif ( '' !== $text ) {
			$kept[ $name ] = $text;
		}
	}

	/**
	 * Keeps a picture, or notes why it could not be found.
	 *
	 * @param string $slot  The slot's name.
	 * @param string $typed What stands for the picture.
	 * @param string $alt   The author's name for it, which wins over the Media Library's.
	 */
	private function take_picture( string $slot, string $typed, string $alt ): void {
		if ( '' === $typed ) {
			return;
		}
		$picture = find_picture( $this->spec['pictures'][ $slot ], $typed );
		if ( is_wp_error( $picture ) ) {
			$this->ignore( $slot, $typed, $picture->get_error_message() );
		} else {
			$this->pictures[ $slot ] = array( 'alt' => '' === $alt ? $picture['alt'] ?? '' : $alt ) + $picture;
		}
	}

	/**
	 * Notes a name that the tag doesn't have, with the nearest one that it does.
	 *
	 * @param string $name  The setting's name.
	 * @param string $typed Its value.
	 */
	private function refuse_name( string $name, string $typed ): void {
		$known    = $this->spec['attributes'] + $this->spec['theme'] + $this->spec['pictures'] + $this->spec['rewards'];
		$distance = static fn( $other ) => levenshtein( substr( $name, 0, 40 ), $other );
		$names    = array_keys( $known );
		usort( $names, static fn( $one, $other ) => $distance( $one ) <=> $distance( $other ) );
		$reason = $distance( $names[0] ) <= 2
			/* translators: 1: a game's title, 2: the name of a setting. */
			? __( '%1$s has no such setting, but it has “%2$s”', 'arcade-elements' )
			/* translators: 1: a game's title. */
			: __( '%1$s has no such setting', 'arcade-elements' );
		$this->ignore( $name, $typed, sprintf( $reason, $this->spec['title'], $names[0] ) );
	}
}
