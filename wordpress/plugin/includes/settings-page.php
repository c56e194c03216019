<?php
/**
 * The page at Settings > Arcade Elements.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SETTINGS_PAGE = 'arcade-elements';

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), __NAMESPACE__ . '\add_settings_link' );

/** Registers the option and its fields. */
function register_settings(): void {
	register_setting(
		SETTINGS_PAGE,
		SETTINGS_OPTION,
		array(
			'type'              => 'object',
			'sanitize_callback' => __NAMESPACE__ . '\check_settings',
		)
	);
	add_settings_section( 'scores', __( 'Shared high scores', 'arcade-elements' ), __NAMESPACE__ . '\print_introduction', SETTINGS_PAGE );
	add_settings_field(
		'server',
		__( 'Score server', 'arcade-elements' ),
		__NAMESPACE__ . '\print_server_field',
		SETTINGS_PAGE,
		'scores',
		array( 'label_for' => 'arcade-elements-server' )
	);
	add_settings_field(
		'secret',
		__( 'Player secret', 'arcade-elements' ),
		__NAMESPACE__ . '\print_secret_field',
		SETTINGS_PAGE,
		'scores',
		has_secret_constant() ? array() : array( 'label_for' => 'arcade-elements-secret' )
	);
	if ( '' !== site_server() ) {
		/* translators: %s: the score server's address. */
		$words = __( 'When you play a game or look at its high scores, your browser contacts our score server at %s. It stores a random player id, your score and a recording of your moves, and any name that you give. The name, score and recording are public. It sets no cookies.', 'arcade-elements' );
		$text  = '<p>' . esc_html( sprintf( $words, site_server() ) ) . '</p>';
		if ( signs_tokens() ) {
			$text .= '<p>' . esc_html__( 'While you are signed in, every run that you play is sent there, with your account’s number and the time when you registered, which stay private. Your display name is shown beside your scores, unless it holds an e-mail address.', 'arcade-elements' ) . '</p>';
		}
		wp_add_privacy_policy_content( 'Arcade Elements', $text );
	}
}

/** Adds the page to the menu. */
function add_settings_page(): void {
	add_options_page( 'Arcade Elements', 'Arcade Elements', 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\print_settings_page' );
}

/**
 * Links to the page from the list of plug-ins.
 *
 * @param string[] $links The plug-in's links.
 */
function add_settings_link( $links ): array {
	$link = tag( 'a', array( 'href' => admin_url( 'options-general.php?page=' . SETTINGS_PAGE ) ), escaped( __( 'Settings', 'arcade-elements' ) ) );
	return array_merge( array( $link ), $links );
}

/**
 * Gives the settings to store. An address that can't be read leaves the last one in use.
 *
 * @param mixed $sent What the form sent.
 */
function check_settings( $sent ): array {
	$typed  = setting_in( $sent, 'server' );
	$server = '' === $typed ? '' : read_server( $typed );
	if ( is_wp_error( $server ) ) {
		/* translators: 1: what was typed, 2: a sentence that says what is wrong with it. */
		$words = sprintf( __( '“%1$s” was not saved. %2$s', 'arcade-elements' ), $typed, $server->get_error_message() );
		add_settings_error( SETTINGS_OPTION, $server->get_error_code(), escaped( $words ) );
	}
	$stored   = get_option( SETTINGS_OPTION );
	$settings = array_merge(
		array( 'version' => SETTINGS_VERSION ),
		// Whatever a later version has stored stays.
		is_array( $stored ) ? $stored : array(),
		array(
			'server' => is_wp_error( $server ) ? site_server() : $server,
			'secret' => secret_to_store( $sent ),
		)
	);
	if ( '' === $settings['secret'] ) {
		unset( $settings['secret'] );
	}
	return $settings;
}

/** Prints the page. */
function print_settings_page(): void {
	wp_enqueue_script( 'arcade-elements-settings', file_url( 'scripts/settings.js' ), array( 'wp-i18n' ), BUILD, true );
	wp_set_script_translations( 'arcade-elements-settings', 'arcade-elements' );

	printf( '<div class="wrap"><h1>%s</h1>', esc_html( get_admin_page_title() ) );
	printf( '<p>%s</p>', esc_html__( 'To add a game to a post or a page, insert the block “Arcade game”. It needs nothing on this page.', 'arcade-elements' ) );
	echo '<form action="options.php" method="post">';
	settings_fields( SETTINGS_PAGE );
	do_settings_sections( SETTINGS_PAGE );
	submit_button();
	echo '</form></div>';
}

/** Prints what a score server is for. */
function print_introduction(): void {
	printf( '<p>%s</p>', esc_html__( 'Without a score server, each reader’s scores stay in their own browser. With one, readers compete on shared boards. It is a separate program, which comes with the arcade-elements package and which you host yourself.', 'arcade-elements' ) );
}

/** Prints the field, and the place where `settings.js` says whether the server answers. */
function print_server_field(): void {
	printf(
		'<input type="text" inputmode="url" id="arcade-elements-server" name="%s[server]" value="%s" class="regular-text code" placeholder="https://scores.example.com" spellcheck="false" aria-describedby="arcade-elements-server-help">',
		esc_attr( SETTINGS_OPTION ),
		esc_attr( site_server() )
	);
	printf( '<p class="description" id="arcade-elements-server-help">%s</p>', esc_html__( 'Readers’ browsers will send their scores and names to this address. Leave it empty for none.', 'arcade-elements' ) );
	if ( '' !== site_server() ) {
		print_check( 'arcade-elements-check', __( 'Checking the server…', 'arcade-elements' ) );
	}
}

/**
 * Prints a place where `settings.js` gives a verdict.
 *
 * @param string $id    Which verdict.
 * @param string $words What it says until then.
 */
function print_check( string $id, string $words ): void {
	printf(
		'<div id="%s" class="notice notice-info inline" role="status" data-server="%s" data-site="%s" data-board="%s" data-token-path="%s"><p>%s</p></div>',
		esc_attr( $id ),
		esc_attr( site_server() ),
		esc_attr( home_url() ),
		esc_attr( catalogue()['games'][0]['boards']['classic'] ),
		esc_attr( token_path( site_url( '/' ) ) ),
		esc_html( $words )
	);
}
