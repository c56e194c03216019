<?php
/**
 * The secret that the site shares with its score server. It never goes to a browser.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SECRET_CONSTANT = 'ARCADE_PLAYER_SECRET';
/** The score server refuses a shorter one. */
const MIN_SECRET_LENGTH = 32;

/**
 * Whether wp-config.php gives this site its secret.
 *
 * In a network, a site's administrator could name a server of their own, and collect there tokens that the
 * network's server would accept. So the network's secret is only for sites that use the main site's server.
 */
function has_secret_constant(): bool {
	if ( ! defined( SECRET_CONSTANT ) ) {
		return false;
	}
	return is_main_site() || setting_in( get_blog_option( get_main_site_id(), SETTINGS_OPTION ), 'server' ) === site_server();
}

/** Gives the secret, which is empty if the site has none that the server would take. */
function player_secret(): string {
	$secret = has_secret_constant() ? constant( SECRET_CONSTANT ) : site_setting( 'secret' );
	$secret = is_string( $secret ) ? trim( $secret ) : '';
	return strlen( $secret ) >= MIN_SECRET_LENGTH ? $secret : '';
}

/** Whether signed-in users get tokens. */
function signs_tokens(): bool {
	return '' !== site_server() && '' !== player_secret();
}
