<?php
/**
 * Says who a user is to the score server, in a signed token.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const TOKEN_SECONDS = HOUR_IN_SECONDS;

/**
 * Gives a token's `sub` and `name`, or null for someone who is to play as a visitor.
 *
 * @param \WP_User $user Who is signed in.
 */
function player_of( \WP_User $user ): ?array {
	$player = array(
		// With the time, no two installations share an id, and it outlasts a new domain, login or e-mail address.
		'sub'  => "wp-$user->ID-" . preg_replace( '/\D/', '', $user->user_registered ),
		'name' => public_name( $user ),
	);
	// A network's users are signed in on all of its sites.
	$belongs = is_user_member_of_blog( $user->ID ) || is_super_admin( $user->ID );

	/**
	 * Filters who a signed-in user is to the score server.
	 *
	 * @param array|null $player Their `sub`, and their `name` or an empty one. Null gives them no token.
	 * @param \WP_User   $user   The user.
	 */
	$player = apply_filters( 'arcade_elements_player', $belongs ? $player : null, $user );
	return is_array( $player ) && is_scalar( $player['sub'] ?? null ) ? $player : null;
}

/**
 * Gives the display name, or an empty one if it would publish an e-mail address.
 *
 * Until its owner changes it, a display name is the login, which in some shops is the e-mail address.
 *
 * @param \WP_User $user Whose name.
 */
function public_name( \WP_User $user ): string {
	$name = trim( html_entity_decode( $user->display_name, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
	return preg_match( '/\S@\S/', $name ) ? '' : $name;
}

/**
 * Signs a JWT with HS256. A library would clash with other plug-ins' copies of it, and this only ever writes one.
 *
 * @param array $player What `player_of` gave.
 */
function token_for( array $player ): string {
	$header = array(
		'alg' => 'HS256',
		'typ' => 'JWT',
	);
	$claims = array(
		'sub'  => (string) $player['sub'],
		'exp'  => time() + TOKEN_SECONDS,
		'name' => (string) ( $player['name'] ?? '' ),
	);
	$signed = base64_url( wp_json_encode( $header ) ) . '.' . base64_url( wp_json_encode( array_filter( $claims, 'strlen' ) ) );
	return "$signed." . base64_url( hash_hmac( 'sha256', $signed, player_secret(), true ) );
}

/**
 * Encodes one part of a JWT.
 *
 * @param string $bytes The part.
 */
function base64_url( string $bytes ): string {
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- The format asks for it.
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}
