// A throwaway WordPress from Debian's packages: its own copy of the files, its own MariaDB on a socket, and PHP's server.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { needsDebian } from './debian.js';
import { until } from './score-server.js';

const run = promisify(execFile);

/** Set WORDPRESS_PATH to the folder of another release to run the tests on that. */
const WORDPRESS = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';
const MARIADBD = '/usr/sbin/mariadbd';
const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'wordpress-theme-twentytwentyone',
  'mariadb-server',
  'php-cli',
  'php-mysql',
  'php-xml',
  'php-gd',
];

/** Test options that skip, and name the first package that is missing. */
export const needsWordPress = () =>
  PACKAGES.map((name) => needsDebian(name, `/var/lib/dpkg/info/${name}.list`)).find(({ skip }) => skip) ?? {};

export const PASSWORD = 'only for tests';

const configuration = (folder, url) => `<?php
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_HOST', 'localhost:${folder}/mariadb.sock' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${url}' );
define( 'WP_SITEURL', '${url}' );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
define( 'FS_METHOD', 'direct' );
define( 'WP_DEFAULT_THEME', 'twentytwentythree' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', '${folder}/php.log' );
$table_prefix = 'wp_';
defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require_once ABSPATH . 'wp-settings.php';
`;

/** Keeps WordPress from sending mail, and from asking other hosts for avatars and emoji. */
const KEEP_TO_ITSELF = `<?php
add_filter( 'pre_wp_mail', '__return_true' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'emoji_url', fn() => home_url( '/emoji/' ) );
add_filter( 'emoji_svg_url', fn() => home_url( '/emoji/' ) );
add_filter( 'should_load_remote_block_patterns', '__return_false' );
remove_action( 'enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets' );
`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install( 'The Corner Bakery', 'administrator', 'administrator@example.com', false, '', '${PASSWORD}' );
update_option( 'permalink_structure', '' );
$author = wp_insert_user( [ 'user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author' ] );
$preferences = [ 'core/edit-post' => [ 'welcomeGuide' => false ], 'core/edit-site' => [ 'welcomeGuide' => false ], '_modified' => date( 'c' ) ];
foreach ( [ 1, $author ] as $user ) update_user_meta( $user, 'wp_persisted_preferences', $preferences );
`;

/** With no grant tables, since only this test can reach its socket. */
async function startDatabase(folder, started) {
  const socket = `${folder}/mariadb.sock`;
  mkdirSync(`${folder}/data/wordpress`, { recursive: true });
  const flags = [`--datadir=${folder}/data`, `--socket=${socket}`, `--user=${userInfo().username}`];
  const small = ['--innodb-log-file-size=8M', '--innodb-flush-log-at-trx-commit=0'];
  started.push(
    spawn(MARIADBD, ['--no-defaults', '--skip-networking', '--skip-grant-tables', ...flags, ...small], {
      stdio: 'ignore',
      detached: true,
    }),
  );
  await until(() => existsSync(socket));
}

/** Resolves with its address. */
async function startPhp(root, started) {
  const settings = ['opcache.enable_cli=1', 'opcache.revalidate_freq=0', 'memory_limit=512M'];
  const server = spawn(
    'php',
    [...settings.flatMap((each) => ['-d', each]), '-q', '-S', '127.0.0.1:0', '-t', root],
    {
      env: { ...process.env, PHP_CLI_SERVER_WORKERS: '3' },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    },
  );
  started.push(server);
  const [greeting] = await once(createInterface(server.stderr), 'line');
  return /http:[^)]+/.exec(greeting)[0];
}

/** `publicUrl` is that of a proxy, which is to pass requests on to the result's `upstream`. */
export async function startWordPress(publicUrl) {
  const folder = mkdtempSync(path.join(tmpdir(), 'wordpress-'));
  const root = `${folder}/site`;
  const started = [];
  /** Each leads a process group, which holds PHP's workers too. */
  function stop() {
    for (const { pid, exitCode } of started.splice(0)) if (exitCode === null) process.kill(-pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
  process.once('exit', stop);
  process.once('SIGINT', () => process.exit(130));

  await Promise.all([run('cp', ['-rL', WORDPRESS, root]), startDatabase(folder, started)]);
  const upstream = await startPhp(root, started);
  const url = publicUrl ?? upstream;
  writeFileSync(`${root}/wp-config.php`, configuration(folder, url));
  mkdirSync(`${root}/wp-content/mu-plugins`);
  writeFileSync(`${root}/wp-content/mu-plugins/keep-to-itself.php`, KEEP_TO_ITSELF);

  /** Runs PHP inside WordPress, with `input` as `$input`, and resolves with what it returns. */
  async function php(code, input = null, before = '') {
    const script = `${before} $_SERVER['HTTP_HOST'] = '${new URL(url).host}'; require '${root}/wp-load.php';
      echo json_encode( ( function ( $input ) { ${code} } )( json_decode( file_get_contents( 'php://stdin' ), true ) ) );`;
    const running = run('php', ['-d', 'memory_limit=512M', '-r', script], { maxBuffer: 2 ** 26 });
    running.child.stdin.end(JSON.stringify(input));
    return JSON.parse((await running).stdout);
  }
  // Installing asks the site itself whether it has pretty permalinks, which it need not.
  await php(
    `add_filter( 'pre_http_request', fn() => new WP_Error() ); ${INSTALL}`,
    null,
    `define( 'WP_INSTALLING', true );`,
  );

  return {
    url,
    upstream,
    root,
    php,
    stop,
    /** PHP's errors, warnings and notices. */
    log: () => (existsSync(`${folder}/php.log`) ? readFileSync(`${folder}/php.log`, 'utf8') : ''),
  };
}
