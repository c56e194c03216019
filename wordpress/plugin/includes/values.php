<?php
/**
 * Reads an attribute's value as generously as the elements do, so that a mistake can be shown to its author.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Takes off the spaces and quotes that editors put round a value.
 *
 * @param string $typed A value as it was typed.
 */
function unwrapped( string $typed ): string {
	$wrapping = '[\s\x{a0}\x{200b}"\'‘’“”„«»″]';
	return (string) preg_replace( "/^$wrapping+|(?<!$wrapping)$wrapping++$/u", '', $typed );
}

/**
 * Gives `on` or `off` for the words that mean them, and any other word as it is.
 *
 * @param string $word In lower case.
 */
function as_switch( string $word ): string {
	if ( in_array( $word, array( 'true', 'yes', '1' ), true ) ) {
		return 'on';
	}
	return in_array( $word, array( 'false', 'no', '0' ), true ) ? 'off' : $word;
}

/**
 * Gives the attribute's text, which is empty for no value, or null for a value that the attribute doesn't allow.
 *
 * @param string $name  The attribute's name.
 * @param array  $spec  Its entry in the catalogue.
 * @param string $typed The value as it was typed.
 */
function read_value( string $name, array $spec, string $typed ): ?string {
	$text = unwrapped( $typed );
	$word = strtolower( $text );
	if ( 'switch' === $spec['kind'] && ( '' === $word || $name === $word ) ) {
		return 'on';
	}
	if ( '' === $text ) {
		return '';
	}
	switch ( $spec['kind'] ) {
		case 'text':
			return mb_strlen( $text ) <= ( $spec['maxLength'] ?? INF ) ? $text : null;
		case 'number':
			return read_number( $spec, $word );
		case 'board':
			return preg_match( "/{$spec['pattern']}/D", $word ) ? $word : null;
		case 'modes':
			$modes = preg_split( '/[\s,]+/', $word, -1, PREG_SPLIT_NO_EMPTY );
			return 'all' === $word || ! array_diff( $modes, $spec['choices'] ) ? implode( ' ', $modes ) : null;
		default:
			return in_array( as_switch( $word ), $spec['choices'], true ) ? as_switch( $word ) : null;
	}
}

/**
 * Reads a whole number. "1.000" is refused, since it is one to some people and a thousand to others.
 *
 * @param array  $spec The attribute's entry in the catalogue.
 * @param string $word The value.
 */
function read_number( array $spec, string $word ): ?string {
	// Japanese and Chinese keyboards write full-width digits.
	$word = str_replace( array( '０', '１', '２', '３', '４', '５', '６', '７', '８', '９' ), range( 0, 9 ), $word );
	if ( ! preg_match( '/^\+?(\d+|\d{1,3}(?:[, \x{a0}\x{202f}]\d{3})+)(?:[.,]00?)?$/u', $word, $parts ) ) {
		return null;
	}
	$number = (float) preg_replace( '/[^0-9]/', '', $parts[1] );
	return $number >= $spec['min'] && $number <= $spec['max'] ? (string) (int) $number : null;
}

/**
 * Says what an attribute or a theme's property takes, to follow the words "it must be".
 *
 * @param array $spec Its entry in the catalogue.
 */
function describe_allowed( array $spec ): string {
	switch ( $spec['kind'] ) {
		case 'text':
			/* translators: %d: a number of characters. */
			return sprintf( __( 'up to %d characters', 'arcade-elements' ), $spec['maxLength'] );
		case 'number':
			/* translators: 1: the least number, 2: the greatest. */
			return sprintf( __( 'a whole number from %1$d to %2$d', 'arcade-elements' ), $spec['min'], $spec['max'] );
		case 'board':
			return __( 'a board’s name, which has only a-z, 0-9, dots, hyphens and underscores', 'arcade-elements' );
		case 'modes':
			/* translators: %s: a list of modes. "all" is a keyword, and stays in English. */
			return sprintf( __( '“all”, or some of: %s', 'arcade-elements' ), implode( ', ', $spec['choices'] ) );
		case 'colour':
			return __( 'a colour, such as #b3401a or tomato', 'arcade-elements' );
		case 'font':
			return __( 'the names of fonts, such as Georgia, serif', 'arcade-elements' );
		case 'length':
			return __( 'a length, such as 8px', 'arcade-elements' );
		default:
			/* translators: %s: a list of the values that are allowed. */
			return sprintf( __( 'one of: %s', 'arcade-elements' ), implode( ', ', $spec['choices'] ) );
	}
}
