<?php
/**
 * The shortcodes `[arcade]` and `[arcade_scores]`.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );

/** Registers the shortcodes, and the filters that mend how they were typed. */
function register_shortcodes(): void {
	foreach ( array( 'arcade', 'arcade_scores' ) as $name ) {
		add_shortcode( $name, __NAMESPACE__ . '\shortcode_html' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\read_shortcode_again', 10, 4 );
	add_filter( 'no_texturize_shortcodes', static fn( $names ) => array_merge( $names, array( 'arcade' ) ) );

	// On saving too, since whatever strips shortcodes from an excerpt must find ours, and take the reward with them.
	add_filter( 'content_save_pre', __NAMESPACE__ . '\lower_shortcode_names' );
	// After blocks are rendered, and before quotes are curled.
	foreach ( array( 'the_content', 'widget_text', 'widget_block_content' ) as $hook ) {
		add_filter( $hook, __NAMESPACE__ . '\lower_shortcode_names', 9 );
		add_filter( $hook, __NAMESPACE__ . '\close_shortcodes', 9 );
	}
}

/**
 * Renders one of our shortcodes from its own text, since WordPress has cut any value in curly quotes at its spaces.
 *
 * @param string|false $html       What another plug-in shows in its place.
 * @param string       $name       The shortcode's name.
 * @param array|string $attributes WordPress's reading of it.
 * @param string[]     $parts      The groups of `get_shortcode_regex`.
 */
function read_shortcode_again( $html, $name, $attributes, $parts ) {
	if ( false !== $html || ! in_array( $name, array( 'arcade', 'arcade_scores' ), true ) ) {
		return $html;
	}
	// WordPress has paired a quoted `[[arcade]]` with the closing tag of a later game.
	if ( '[' === $parts[1] && ']' === substr( $parts[5], 0, 1 ) ) {
		return "[$name$parts[3]" . do_shortcode( "$parts[5][/$name]" ) . $parts[6];
	}
	return $parts[1] . shortcode_html( shortcode_settings( $parts[3] ), $parts[5], $name ) . $parts[6];
}

/**
 * Gives a shortcode's HTML.
 *
 * @param string[]|string $settings Plain texts by name, or an empty string for none.
 * @param string|null     $enclosed What stands between its tags.
 * @param string          $name     The shortcode's name.
 */
function shortcode_html( $settings, $enclosed, $name ): string {
	$settings = is_array( $settings ) ? $settings : array();
	$enclosed = (string) $enclosed;
	if ( 'arcade_scores' === $name ) {
		return render_scores( $settings ) . do_shortcode( $enclosed );
	}
	// In a template, nothing has closed a game that has no reward, so it encloses the next one.
	if ( has_shortcode( $enclosed, 'arcade' ) ) {
		return render_game( $settings ) . do_shortcode( $enclosed . '[/arcade]' );
	}
	$reward = enclosed_text( $enclosed );
	return render_game( '' === $reward ? $settings : array( 'won' => $reward ) + $settings );
}
