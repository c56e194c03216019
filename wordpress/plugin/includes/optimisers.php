<?php
/**
 * Asks optimisers to leave the script where it is, since it fetches the games from beside itself.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const LEAVE_ALONE = array(
	// Cloudflare's Rocket Loader, which needs it before `src`.
	'data-cfasync="false"',
	// Autoptimize.
	'data-noptimize="1"',
	// LiteSpeed Cache.
	'data-no-optimize="1"',
	'data-no-defer="1"',
	// WP Rocket's delay.
	'data-nowprocket="1"',
);

/** A lazy loader would take away a picture's `src` until it is in view, which one in a slot never is. */
const NO_LAZY_LOADERS = array(
	'class'        => 'skip-lazy',
	'data-no-lazy' => '1',
);

add_filter( 'script_loader_tag', __NAMESPACE__ . '\mark_script', 10, 2 );
// WP Rocket.
add_filter( 'rocket_exclude_js', __NAMESPACE__ . '\add_script_path' );
add_filter( 'rocket_exclude_defer_js', __NAMESPACE__ . '\add_script_path' );
// SiteGround's Speed Optimizer.
add_filter( 'sgo_javascript_combine_exclude', __NAMESPACE__ . '\add_script_handle' );
add_filter( 'sgo_js_async_exclude', __NAMESPACE__ . '\add_script_handle' );
// Jetpack Boost and Page Optimize.
add_filter( 'js_do_concat', static fn( $may, $handle ) => $may && HANDLE !== $handle, 10, 2 );
// W3 Total Cache.
add_filter( 'w3tc_minify_js_do_tag_minification', static fn( $may, $html ) => $may && false === strpos( $html, script_path() ), 10, 2 );

/**
 * Marks the script and the inline one that follows it.
 *
 * @param string $html   Their tags.
 * @param string $handle Whose they are.
 */
function mark_script( $html, $handle ) {
	if ( HANDLE !== $handle ) {
		return $html;
	}
	$marked = str_replace( '<script', '<script ' . implode( ' ', LEAVE_ALONE ), $html );
	// A CDN that sends no CORS headers then fails at once, and `page.js` can fetch the site's own copy.
	return preg_replace( '/ src=/', ' crossorigin="anonymous"$0', $marked, 1 );
}

/** Gives the path in the script's address. */
function script_path(): string {
	return wp_parse_url( file_url( 'games/arcade.min.js' ), PHP_URL_PATH );
}

/**
 * Adds the script to a list of paths.
 *
 * @param string[] $paths What an optimiser leaves alone.
 */
function add_script_path( $paths ): array {
	return array_merge( (array) $paths, array( script_path() ) );
}

/**
 * Adds the script to a list of handles.
 *
 * @param string[] $handles What an optimiser leaves alone.
 */
function add_script_handle( $handles ): array {
	return array_merge( (array) $handles, array( HANDLE ) );
}
