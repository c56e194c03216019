<?php
/**
 * The two blocks. A post holds only their settings, in a comment, so nothing shows once the plug-in is gone.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const BLOCK_VERSION = 1;
const EDITOR_HANDLE = 'arcade-elements-editor';

add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );

/** Registers the blocks, and the editor's files that their `block.json` name. */
function register_blocks(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n', 'wp-server-side-render' );
	wp_register_script( EDITOR_HANDLE, file_url( 'scripts/editor.js' ), $needs, BUILD, true );
	wp_set_script_translations( EDITOR_HANDLE, 'arcade-elements' );
	wp_register_style( EDITOR_HANDLE, file_url( 'styles/editor.css' ), array( HANDLE ), BUILD );

	foreach ( array( 'game', 'scores' ) as $name ) {
		register_block_type(
			plugin_dir_path( PLUGIN_FILE ) . "blocks/$name",
			array( 'render_callback' => static fn( $attributes ) => block_html( $attributes, __NAMESPACE__ . "\\render_$name" ) )
		);
	}
}

/** Hands the editor's script what it builds its controls from. */
function inform_editor(): void {
	$facts = array(
		'games'        => catalogue()['games'],
		'scores'       => catalogue()['scores'],
		'blockVersion' => BLOCK_VERSION,
		'script'       => add_query_arg( 'ver', BUILD, file_url( 'games/arcade.min.js' ) ),
		'pageScript'   => add_query_arg( 'ver', BUILD, file_url( 'scripts/page.js' ) ),
		'hasServer'    => '' !== site_server(),
	);
	wp_add_inline_script( EDITOR_HANDLE, 'var arcadeElementsEditor = ' . wp_json_encode( $facts, JSON_HEX_TAG ) . ';', 'before' );
}

/**
 * Gives a block's HTML.
 *
 * @param array    $attributes Its `version` and `settings`. The settings are stored with entities, since WordPress
 *                             strips from an Author's attributes whatever looks like a tag.
 * @param callable $render     `render_game` or `render_scores`.
 */
function block_html( array $attributes, callable $render ): string {
	$settings = array();
	foreach ( array_filter( $attributes['settings'] ?? array(), 'is_scalar' ) as $name => $value ) {
		$text              = is_string( $value ) ? $value : (string) wp_json_encode( $value );
		$settings[ $name ] = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	}
	$html = $render( $settings );
	if ( ( $attributes['version'] ?? BLOCK_VERSION ) > BLOCK_VERSION ) {
		$html .= render( null, array( __( 'A later version of Arcade Elements made this block. Update the plug-in before you edit it.', 'arcade-elements' ) ) );
	}
	return $html ? '<div ' . get_block_wrapper_attributes() . ">$html</div>" : '';
}
