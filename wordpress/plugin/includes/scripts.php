<?php
/**
 * Loads the games' script, and only on a page that has a game or a table.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const HANDLE = 'arcade-elements';

add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_for_post' );
add_action( 'init', __NAMESPACE__ . '\register_page_files' );

/**
 * Gives the address of one of the plug-in's files.
 *
 * @param string $path Within the plug-in's folder.
 */
function file_url( string $path ): string {
	return plugins_url( $path, PLUGIN_FILE );
}

/**
 * Reads one of the plug-in's own small files.
 *
 * @param string $path Within the plug-in's folder.
 */
function file_text( string $path ): string {
	// phpcs:ignore WordPress.WP.AlternativeFunctions.file_get_contents_file_get_contents -- It is a local file.
	return trim( file_get_contents( plugin_dir_path( PLUGIN_FILE ) . $path ) );
}

/** Registers what `render` enqueues. Enqueued after the page's head has gone out, they are printed in its footer. */
function register_page_files(): void {
	wp_register_script( HANDLE, file_url( 'games/arcade.min.js' ), array(), BUILD, false );
	wp_add_inline_script( HANDLE, file_text( 'scripts/page.js' ) );
	if ( signs_tokens() ) {
		$site = array(
			'server'    => site_server(),
			'tokenPath' => token_path( home_url( '/' ) ),
		);
		wp_add_inline_script( HANDLE, 'var arcadeElementsSite = ' . wp_json_encode( $site, JSON_HEX_TAG ) . ';' . file_text( 'scripts/player.js' ) );
	}
	wp_register_style( HANDLE, false, array(), BUILD );
	wp_add_inline_style( HANDLE, file_text( 'styles/page.css' ) );
}

/**
 * Puts the script in the head, where it gives a game its size before the text below is laid out.
 *
 * A block theme needs no help, since it renders the whole page before the head.
 */
function enqueue_for_post(): void {
	if ( wp_is_block_theme() || ! is_singular() || post_password_required() ) {
		return;
	}
	$content = get_post_field( 'post_content', get_queried_object_id(), 'raw' );
	if ( preg_match( '#<!-- wp:arcade-elements/|(?<!\[)\[arcade(_scores)?\s[^\]]*=#i', $content ) ) {
		wp_enqueue_script( HANDLE );
		wp_enqueue_style( HANDLE );
	}
}
