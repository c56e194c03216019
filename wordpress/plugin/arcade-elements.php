<?php
/**
 * Plugin Name:       Arcade Elements
 * Description:       Arcade games for your posts, with your own colours, pictures and rewards.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            The arcade-elements contributors
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       arcade-elements
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/catalogue.php';
require_once __DIR__ . '/includes/values.php';
require_once __DIR__ . '/includes/theme.php';
require_once __DIR__ . '/includes/pictures.php';
require_once __DIR__ . '/includes/server.php';
require_once __DIR__ . '/includes/secret.php';
require_once __DIR__ . '/includes/player.php';
require_once __DIR__ . '/includes/token-route.php';
require_once __DIR__ . '/includes/class-element.php';
require_once __DIR__ . '/includes/markup.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/optimisers.php';
require_once __DIR__ . '/includes/blocks.php';
require_once __DIR__ . '/includes/shortcode-syntax.php';
require_once __DIR__ . '/includes/shortcodes.php';
require_once __DIR__ . '/includes/settings-page.php';
require_once __DIR__ . '/includes/secret-field.php';
