<?php
/**
 * Finds the picture that an author means, at a size that suits its slot.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Gives an image's `src` and `alt`, or an `emoji`, or else an error whose message is for the author.
 *
 * @param array  $spec  The slot's entry in the catalogue.
 * @param string $typed An attachment's id, a file's name in the Media Library, an address or an emoji.
 * @return array|\WP_Error
 */
function find_picture( array $spec, string $typed ) {
	if ( preg_match( '/^[0-9]+$/', $typed ) ) {
		return library_picture( (int) $typed, $spec['pixels'] );
	}
	if ( preg_match( '#^(https?://|/)[^"<>]+$#i', $typed ) ) {
		$id = attachment_at( $typed );
		return $id ? library_picture( $id, $spec['pixels'] ) : array( 'src' => esc_url_raw( $typed ) );
	}
	if ( preg_match( '#^[^/:]+\.(png|jpe?g|webp|gif|avif|svg)$#i', $typed ) ) {
		return library_picture( attachment_named( $typed ), $spec['pixels'] );
	}
	// Older versions of PCRE end a character at a zero-width joiner.
	if ( $spec['takesEmoji'] && strlen( $typed ) <= 64 && preg_match( '/^\X(?:(?<=\x{200d})\X)*$/u', $typed ) ) {
		return array( 'emoji' => $typed );
	}
	return new \WP_Error(
		'not-a-picture',
		$spec['takesEmoji']
			? __( 'it must be one emoji, an address that begins with https://, or the id or file name of a picture in the Media Library', 'arcade-elements' )
			: __( 'it must be an address that begins with https://, or the id or file name of a picture in the Media Library', 'arcade-elements' )
	);
}

/**
 * Gives an attachment's `src` and `alt`.
 *
 * @param int $id     The attachment, or 0 for none.
 * @param int $pixels How long its longer side should be.
 * @return array|\WP_Error
 */
function library_picture( int $id, int $pixels ) {
	if ( ! $id || 0 !== strpos( (string) get_post_mime_type( $id ), 'image/' ) ) {
		return new \WP_Error( 'no-picture', __( 'the Media Library has no such picture', 'arcade-elements' ) );
	}
	$src = wp_get_attachment_image_url( $id, fitting_size( $id, $pixels ) );
	return array(
		'src' => $src ? $src : wp_get_attachment_url( $id ),
		'alt' => (string) get_post_meta( $id, '_wp_attachment_image_alt', true ),
	);
}

/**
 * Names the smallest of an attachment's sizes that is large enough and is not cropped.
 *
 * @param int $id     The attachment.
 * @param int $pixels How long its longer side should be.
 */
function fitting_size( int $id, int $pixels ): string {
	$whole = wp_get_attachment_metadata( $id );
	if ( empty( $whole['sizes'] ) || empty( $whole['width'] ) ) {
		return 'full';
	}
	foreach ( wp_list_sort( $whole['sizes'], 'width', 'ASC', true ) as $name => $size ) {
		$is_whole = wp_image_matches_ratio( $size['width'], $size['height'], $whole['width'], $whole['height'] );
		if ( $is_whole && max( $size['width'], $size['height'] ) >= $pixels ) {
			return $name;
		}
	}
	return 'full';
}

/**
 * Gives the attachment that an address is the whole file of, or 0.
 *
 * @param string $address Any address.
 */
function attachment_at( string $address ): int {
	$uploads = wp_make_link_relative( wp_get_upload_dir()['baseurl'] );
	if ( false === strpos( $address, $uploads ) ) {
		return 0;
	}
	$absolute = \WP_Http::make_absolute_url( $address, home_url( '/' ) );
	$id       = attachment_url_to_postid( $absolute );
	return $id ? $id : attachment_url_to_postid( scaled_name( $absolute ) );
}

/**
 * Gives the attachment whose file has this name, or 0.
 *
 * Of several, it is the newest when the post was last saved, so that someone's later upload doesn't change the game.
 *
 * @param string $name The file's name before it was uploaded.
 */
function attachment_named( string $name ): int {
	$stem  = preg_quote( pathinfo( sanitize_file_name( $name ), PATHINFO_FILENAME ), '/' );
	$found = get_posts(
		array(
			'post_type'    => 'attachment',
			'numberposts'  => 50,
			// phpcs:disable WordPress.DB.SlowDBQuery -- WordPress keeps a file's name nowhere else.
			'meta_key'     => '_wp_attached_file',
			'meta_value'   => "(^|/)$stem(-scaled|-rotated)?[.]" . pathinfo( $name, PATHINFO_EXTENSION ) . '$',
			// phpcs:enable
			'meta_compare' => 'REGEXP',
		)
	);
	foreach ( $found as $attachment ) {
		if ( $attachment->post_date <= get_post_field( 'post_modified' ) ) {
			return $attachment->ID;
		}
	}
	return $found ? end( $found )->ID : 0;
}

/**
 * WordPress files a large photo under the name of a smaller copy.
 *
 * @param string $address The original's address.
 */
function scaled_name( string $address ): string {
	return preg_replace( '/\.\w+$/', '-scaled$0', $address );
}
