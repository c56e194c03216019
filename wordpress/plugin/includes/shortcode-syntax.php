<?php
/**
 * Reads shortcodes as people and editors write them. WordPress's own reading knows only straight quotes.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** An opening or closing tag of ours, in any letter case. With no `=` it may be prose, as in "Pac-Man [Arcade]". */
const SHORTCODE_TAG = '#(?<!\[)\[(?:/(arcade)|(arcade(?:_scores)?)(?:&nbsp;|\xC2\xA0| |(?=\s|<br))([^\[\]=]*+=[^\[\]]*+))\]#i';

/**
 * Puts the tags' names in lower case, with a plain space after. WordPress finds them in no other form.
 *
 * @param string|null $content Text that may hold shortcodes.
 */
function lower_shortcode_names( $content ) {
	if ( ! is_string( $content ) || false === stripos( $content, '[arcade' ) ) {
		return $content;
	}
	$lower = static fn( $found ) => isset( $found[2] ) ? '[' . strtolower( $found[2] ) . " $found[3]]" : strtolower( $found[0] );
	return preg_replace_callback( SHORTCODE_TAG, $lower, $content ) ?? $content;
}

/**
 * Closes each `[arcade]` that has no closing tag of its own. WordPress would pair it with a later game's.
 *
 * @param string|null $content Text whose shortcodes are in lower case.
 */
function close_shortcodes( $content ) {
	if ( ! is_string( $content ) || false === strpos( $content, '[arcade' ) ) {
		return $content;
	}
	$opening  = '\[arcade(?![\w-])';
	$unclosed = "#(?<!\[)($opening(?:[^\[\]/]++|/(?!\]))*+)(?:/\]|\](?!(?:[^\[]++|(?!$opening|\[/arcade\])\[)*+\[/arcade\]))#";
	return preg_replace( $unclosed, '$1][/arcade]', $content ) ?? $content;
}

/**
 * Gives the settings in an opening tag.
 *
 * @param string $html All that stands between the tag's name and its closing bracket.
 * @return string[] Plain texts, by names in lower case with hyphens.
 */
function shortcode_settings( string $html ): array {
	// Editors add line breaks, links and spaces that don't break, and `wptexturize` writes curly quotes as entities.
	$text = preg_replace( array( '#<(br|/?p)\b[^<>]*>|&nbsp;|[\x{a0}\x{200b}]#iu', '#</?[a-z][^<>]*>#i' ), array( ' ', '' ), $html );
	$text = preg_replace_callback( '/&#(?:821[678]|822[012]|824[23]);|&[lr][sda]quo;/', static fn( $found ) => html_entity_decode( $found[0], ENT_QUOTES, 'UTF-8' ), (string) $text );

	// An apostrophe is a closing quote too, so a value ends only at one that another setting or the end follows.
	$inside = '((?:[^=]|=(?!\s*["\'“”„«″‘’‚′]))*?)';
	$end    = '(?=,?(?:\s+[\w-]+){0,9}+\s*(?:=|$))';
	$values = array(
		'"([^"]*)"(?=[\s,]|$|[\w-]+=)',
		"[\"“”„«″]{$inside}[\"“”»″]$end",
		"['‘’‚′]{$inside}['‘’′]$end",
		'(\S*)',
	);
	preg_match_all( '/([^\s=,]+)(?:\s*=\s*(?|' . implode( '|', $values ) . '))?/su', $text, $pairs, PREG_SET_ORDER );

	$settings = array();
	foreach ( $pairs as $pair ) {
		$name              = setting_name( $pair[1] );
		$value             = trim( $pair[2] ?? '' );
		$is_address        = preg_match( '#^(https?://|/)#i', $value ) && ! preg_match( '/^(won|over|seed|.*-alt)$/', $name );
		$settings[ $name ] = $is_address ? html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) : unescaped( $value );
	}
	return $settings;
}

/**
 * Gives one spelling for `rock-collisions`, `rock_collisions`, `rockCollisions` and `ROCK-COLLISIONS`.
 *
 * @param string $typed A setting's name.
 */
function setting_name( string $typed ): string {
	$name = strtolower( preg_replace( '/_|(?<=[a-z])(?=[A-Z0-9])/', '-', $typed ) );
	return preg_replace( '/^(data-|--arcade-)/', '', $name );
}

/**
 * Gives the plain text between a shortcode's tags, with the author's line breaks.
 *
 * @param string $html That text, after `wpautop`.
 */
function enclosed_text( string $html ): string {
	if ( strlen( $html ) > 10 * MAX_REWARD_LENGTH ) {
		// It is too long to be a reward, and would be slow to read.
		return $html;
	}
	$lines = preg_replace( '#\s*(?:(?:<br\b[^<>]*>|</?p\b[^<>]*>|<!--.*?-->)\s*)+#is', "\n", $html );
	// Unlike `strip_tags`, this keeps "I <3 you".
	return unescaped( trim( (string) preg_replace( '#</?[a-z][^<>]*>#i', '', (string) $lines ) ) );
}

/**
 * Decodes entities, and the percent codes of the characters that a shortcode can't hold.
 *
 * @param string $text A value, or enclosed text.
 */
function unescaped( string $text ): string {
	return preg_replace_callback(
		'/%(?:0A|2[256]|3[CE]|5[B-D])/i',
		static fn( $found ) => rawurldecode( $found[0] ),
		html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' )
	);
}
