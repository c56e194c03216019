<?php
/**
 * Removes the one option that the plug-in stores. Posts and pictures are their authors', and stay.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/server.php';

delete_option( SETTINGS_OPTION );

if ( is_multisite() ) {
	array_map(
		static fn( $site ) => delete_blog_option( $site, SETTINGS_OPTION ),
		get_sites(
			array(
				'fields' => 'ids',
				'number' => 0,
			)
		)
	);
}
