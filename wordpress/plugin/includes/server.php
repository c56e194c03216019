<?php
/**
 * The site's score server, which only an administrator can name.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SETTINGS_OPTION  = 'arcade_elements_settings';
const SETTINGS_VERSION = 1;

/**
 * Gives one text of the settings, or an empty one.
 *
 * @param mixed  $settings The option, or what its form sent.
 * @param string $name     The text's key.
 */
function setting_in( $settings, string $name ): string {
	return is_array( $settings ) && is_string( $settings[ $name ] ?? null ) ? trim( $settings[ $name ] ) : '';
}

/**
 * Gives one of this site's settings.
 *
 * @param string $name Its key.
 */
function site_setting( string $name ): string {
	return setting_in( get_option( SETTINGS_OPTION ), $name );
}

/** Gives the score server's address, which is empty if the site has none. */
function site_server(): string {
	return site_setting( 'server' );
}

/**
 * Gives a server's address in the one form that is stored, or an error that says what is wrong with it.
 *
 * @param string $typed The address, with or without its scheme, or that of one of the server's pages.
 * @return string|\WP_Error
 */
function read_server( string $typed ) {
	$text = unwrapped( $typed );
	if ( preg_match( '#^(?://)?((?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?:/.*)?)$#i', $text, $schemeless ) ) {
		$is_local = preg_match( '/^(localhost|127\.0\.0\.1)\b/i', $schemeless[1] );
		$text     = ( $is_local ? 'http://' : 'https://' ) . $schemeless[1];
	}
	$parts = preg_match( '#^https?://[^\s"<>\\\\]+$#i', $text ) ? wp_parse_url( $text ) : false;
	if ( empty( $parts['host'] ) || ! preg_match( '/^([\p{L}\p{N}._-]+|\[[\da-f:]+\])$/iu', $parts['host'] ) ) {
		return new \WP_Error(
			'not-an-address',
			__( 'It is not a web address. One looks like https://scores.example.com.', 'arcade-elements' )
		);
	}
	if ( isset( $parts['user'] ) ) {
		return new \WP_Error(
			'has-password',
			__( 'It holds a user name or a password, which every reader would see.', 'arcade-elements' )
		);
	}
	$port = isset( $parts['port'] ) ? ":{$parts['port']}" : '';
	$path = preg_replace( '#/((play|boards|watch)/[^/]+|v1(/.*)?|healthz|arcade(\.min)?\.js)/?$#', '', $parts['path'] ?? '' );
	return untrailingslashit( strtolower( "{$parts['scheme']}://{$parts['host']}" ) . $port . $path );
}
