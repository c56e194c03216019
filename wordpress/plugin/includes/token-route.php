<?php
/**
 * Gives a page's script the token of whoever is signed in. Pages hold neither a token nor a nonce, so a cache may
 * hand any page to anyone.
 *
 * The route is on the site's own address. The REST API needs a nonce and lets other sites read its answers, and
 * wp-admin may be on another host or closed to customers.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const TOKEN_PARAMETER = 'arcade-elements-token';

add_action( 'wp_loaded', __NAMESPACE__ . '\answer_token_request' );

/**
 * Gives the route's address, to which the script adds a random value. It has no host, so it stays on the page's own.
 *
 * @param string $root The site's address, or for an admin page, WordPress's own.
 */
function token_path( string $root ): string {
	return wp_parse_url( $root, PHP_URL_PATH ) . '?' . TOKEN_PARAMETER . '=';
}

/**
 * Whether one of the site's own pages is asking.
 *
 * Another site can add our header only if a preflight allows it, which ours never does. A proxy might, so what the
 * browser says of the page counts too: `Sec-Fetch-Site` where it sends that, and `Origin` elsewhere.
 */
function is_asked_by_own_page(): bool {
	$sent = static fn( $name ) => sanitize_text_field( wp_unslash( $_SERVER[ $name ] ?? '' ) );
	if ( 'POST' !== $sent( 'REQUEST_METHOD' ) || 'token' !== $sent( 'HTTP_X_ARCADE_ELEMENTS' ) ) {
		return false;
	}
	if ( '' !== $sent( 'HTTP_SEC_FETCH_SITE' ) ) {
		return 'same-origin' === $sent( 'HTTP_SEC_FETCH_SITE' );
	}
	$origin = trailingslashit( $sent( 'HTTP_ORIGIN' ) );
	return '/' !== $origin && ( 0 === strpos( home_url( '/' ), $origin ) || 0 === strpos( admin_url(), $origin ) );
}

/** Answers, and ends the request, if it is for a token. */
function answer_token_request(): void {
	// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It changes nothing.
	if ( ! isset( $_GET[ TOKEN_PARAMETER ] ) ) {
		return;
	}
	header( 'Cache-Control: no-store, private' );
	if ( ! is_asked_by_own_page() ) {
		wp_send_json( array( 'error' => 'Only a POST from one of this site’s own pages gets a token.' ), 403 );
	}
	$player = signs_tokens() && is_user_logged_in() ? player_of( wp_get_current_user() ) : null;
	wp_send_json(
		array(
			'token'     => $player ? token_for( $player ) : null,
			'server'    => site_server(),
			'expiresIn' => TOKEN_SECONDS,
		),
		200
	);
}
