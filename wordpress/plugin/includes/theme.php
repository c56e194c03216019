<?php
/**
 * Reads colours, fonts and lengths. Nothing that passes can end a CSS declaration or fetch a file.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Gives the CSS for a property of the theme, which is empty for no value, or null for a value that it doesn't take.
 *
 * @param array  $spec  The property's entry in the catalogue.
 * @param string $typed The value as it was typed.
 */
function read_theme_value( array $spec, string $typed ): ?string {
	$text = unwrapped( $typed );
	if ( '' === $text ) {
		return '';
	}
	if ( strlen( $text ) > 200 ) {
		return null;
	}
	// A WordPress theme's presets are custom properties.
	if ( preg_match( '/^var\(--[\w-]+\)$/', $text ) ) {
		return $text;
	}
	switch ( $spec['kind'] ) {
		case 'font':
			return read_fonts( $text );
		case 'length':
			return read_length( strtolower( $text ) );
		default:
			return read_colour( strtolower( $text ) );
	}
}

/**
 * Reads a colour's name, its hex digits with or without a #, or one of CSS's colour functions.
 *
 * @param string $text In lower case.
 */
function read_colour( string $text ): ?string {
	$named = catalogue()['colourNames'];
	if ( isset( $named[ $text ] ) || 'transparent' === $text ) {
		return $named[ $text ] ?? $text;
	}
	if ( preg_match( '/^#?((?:[\da-f]{3}){1,2}|(?:[\da-f]{4}){1,2})$/', $text, $digits ) ) {
		return "#$digits[1]";
	}
	$call = '((?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|var)\((?:(?:^|(?<=[ ,(]))(?1)|[\w #%.,\/+-])+\))';
	return preg_match( "/^$call$/", $text ) ? $text : null;
}

/**
 * Reads a length, which is in pixels if it has no unit.
 *
 * @param string $text In lower case.
 */
function read_length( string $text ): ?string {
	if ( ! preg_match( '/^(\d*[.,]?\d+) ?(px|r?em|%)?$/', $text, $parts ) ) {
		return null;
	}
	return strtr( $parts[1], ',', '.' ) . ( $parts[2] ?? 'px' );
}

/**
 * Reads a list of font families.
 *
 * @param string $text Names with commas between them, each in any quotes or none.
 */
function read_fonts( string $text ): ?string {
	$families = array();
	foreach ( array_filter( array_map( __NAMESPACE__ . '\unwrapped', explode( ',', $text ) ) ) as $name ) {
		if ( ! preg_match( '/^[\p{L}\p{M}\p{N} ._-]+$/u', $name ) ) {
			return null;
		}
		// In quotes, a keyword such as "serif" would be taken for a font's name.
		$families[] = preg_match( '/^[a-z-]+$/i', $name ) ? $name : "'$name'";
	}
	return implode( ', ', $families );
}

/**
 * Gives black or white, whichever reads better on a colour, or null unless the colour is in hex.
 *
 * @param string $colour As `read_colour` gives it.
 */
function ink_for( string $colour ): ?string {
	if ( '#' !== $colour[0] ) {
		return null;
	}
	$digits = substr( $colour, 1 );
	$pairs  = str_split( strlen( $digits ) < 6 ? preg_replace( '/./', '$0$0', $digits ) : $digits, 2 );

	list( $red, $green, $blue ) = array_map( static fn( $pair ) => ( hexdec( $pair ) / 255 ) ** 2.2, $pairs );
	return 0.2126 * $red + 0.7152 * $green + 0.0722 * $blue > 0.18 ? '#000000' : '#ffffff';
}
