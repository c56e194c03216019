// The plug-in in real WordPress. The tests follow one site from its installation on, so each needs those before it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { serveFolders } from '../../scripts/static-server.js';
import { GAMES } from '../../src/catalogue.js';
import { readValue } from '../../src/core/read-value.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { needsDebian } from '../support/debian.js';
import { PHONE, startSites } from '../support/host-page.js';
import { scratch } from '../support/packed.js';
import { readerOf } from '../support/reader-page.js';
import { runServer } from '../support/score-server.js';
import { openEditor, signIn } from '../support/wordpress-admin.js';
import { meanings, readHtml, SPELLINGS } from '../support/wordpress-shortcodes.js';
import { needsWordPress, startWordPress } from '../support/wordpress.js';

const ZIP = 'dist/arcade-elements-wordpress.zip';
const TAG = 'sweets-match';
const HOSTILE = `SAVE10 <img src=x onerror="document.title='run'"> &amp; [gallery] --> "2x3" :) \\`;

describe('the plug-in’s zip', () => {
  const files = unzipSync(readFileSync(ZIP));
  const textOf = (name) => Buffer.from(files[`arcade-elements/${name}`]).toString();

  it('fits PHP’s default limit on uploads, and has the headers that the directory asks for', () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    const header = (file, name) => new RegExp(`${name}: +(.+)`).exec(textOf(file))[1];
    assert.ok(readFileSync(ZIP).length < 2 ** 21);
    assert.deepEqual(
      [header('arcade-elements.php', 'Version'), header('readme.txt', 'Stable tag')],
      [version, version],
    );
    for (const name of ['Requires at least', 'Requires PHP', 'License'])
      assert.equal(header('readme.txt', name), header('arcade-elements.php', name));
    assert.ok(textOf('readme.txt').split('\n\n')[1].length <= 150);
  });

  it('passes php -l and PHP_CodeSniffer', needsDebian('php-codesniffer', '/usr/bin/phpcs'), () => {
    for (const name of Object.keys(files).filter((each) => each.endsWith('.php'))) {
      const file = path.join(scratch, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, files[name]);
      execFileSync('php', ['-n', '-l', file]);
    }
    const sniffed = spawnSync('phpcs', ['-s', '--standard=wordpress/phpcs.xml', scratch], {
      encoding: 'utf8',
    });
    assert.equal(sniffed.status, 0, sniffed.stdout + sniffed.stderr);
  });
});

describe('the plug-in in WordPress', needsWordPress(), () => {
  const sqlite = startSqlite();
  let wordpress, sites, server, administrator, post;

  before(async () => {
    [wordpress, sites] = await Promise.all([startWordPress(), startSites()]);
    server = await runServer(sqlite.newDatabase(), { origins: [wordpress.url] });
    await server.addBoard('bakery', { game: TAG, options: { moves: 1, goal: 1 } });
    administrator = await signIn(sites, wordpress.url, 'administrator');
  });
  after(async () => {
    await Promise.all([sites?.close(), server?.stop()]);
    wordpress?.stop();
    sqlite.remove();
  });

  const admin = (page) => `${wordpress.url}/wp-admin/${page}`;
  const htmlAt = async (query) => (await fetch(new URL(query, wordpress.url))).text();
  const scriptsIn = (html) => html.match(/<script[^>]*arcade\.min\.js[^>]*>/g) ?? [];
  const pluginRow = () => administrator.page.locator('[data-plugin^=arcade-elements]');
  /** Publishes as the Author, and so through WordPress's filters of markup. Resolves with the posts' ids. */
  const publish = (...contents) =>
    wordpress.php(
      `wp_set_current_user( 2 );
      return array_map( fn( $content ) => wp_insert_post( wp_slash( [ 'post_title' => 'Play', 'post_content' => $content, 'post_status' => 'publish' ] ) ), $input );`,
      contents,
    );

  it('is uploaded and activated by an Administrator', async () => {
    const { page } = administrator;
    await page.goto(admin('plugin-install.php?tab=upload'));
    await page.setInputFiles('#pluginzip', ZIP);
    await page.click('#install-plugin-submit');
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await pluginRow().getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Score server').waitFor();
    assert.deepEqual(scriptsIn(await htmlAt('/')), []);
  });

  it('says what is wrong with a score server’s address', async () => {
    const { page } = administrator;
    const field = page.getByLabel('Score server');
    async function save(address) {
      await field.fill(address);
      await Promise.all([page.waitForEvent('load'), field.press('Enter')]);
      return page.locator('#arcade-elements-check:not(.notice-info)').textContent();
    }
    const forAnotherSite = await runServer(sqlite.newDatabase(), { origins: [sites.blog] });
    const closedToUs = await save(forAnotherSite.url).finally(forAnotherSite.stop);
    assert.ok(closedToUs.includes(`--origin ${wordpress.url}`), closedToUs);
    const mute = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(mute, 'listening');
    assert.match(
      await save(`127.0.0.1:${mute.address().port}`).finally(() => mute.close()),
      /Nothing answers/,
    );
    assert.match(await save(sites.files), /status 404, but not as a working score server/);
    assert.match(
      await save(` ${server.url.replace('http://', '')}/play/${TAG}?moves=3 `),
      /this site may use it/,
    );

    await save('nonsense <b>here');
    await page.getByText('“nonsense <b>here” was not saved. It is not a web address.').waitFor();
    assert.equal(await field.inputValue(), server.url);
    await expectNothingFromAxe(page, '.wrap form');
    assert.deepEqual(await wordpress.php(`return get_option( 'arcade_elements_settings' );`), {
      version: 1,
      server: server.url,
    });
  });

  it('lets an Author upload a photo, make a game of their own and publish it', async () => {
    const photo = path.join(scratch, 'Big Bun.jpg');
    execFileSync('php', ['-r', 'imagejpeg( imagecreatetruecolor( 4000, 3000 ), $argv[1] );', photo]);
    const author = await signIn(sites, wordpress.url, 'author');
    const { page } = author;
    const editor = await openEditor(page, admin('post-new.php'));
    const { canvas, sidebar, field } = editor;
    const title = canvas.getByRole('textbox', { name: 'Add title' });
    const posterOf = (tag, within = canvas) =>
      within.locator(`${tag} slot > svg path`).first().waitFor({ state: 'attached' });

    await title.fill('Win a bun');
    await editor.insert('arcade', 'Arcade game');
    await posterOf(GAMES[0].tag);
    assert.deepEqual(
      await field('Game').locator('option').allTextContents(),
      GAMES.map((game) => game.title),
    );
    await field('Game').selectOption('Sweetly');
    await editor.togglePanel('Options');
    await field('Columns').fill('12');
    await canvas.getByText('cols="12" is ignored: it must be a whole number from 4 to 9.').waitFor();
    await field('Mode').selectOption('Sweet Tooth');
    await canvas.locator(`${TAG}[mode=sweet-tooth]`).waitFor();
    assert.deepEqual([await field('Columns').count(), await field('Moves').count()], [0, 1]);
    await field('Mode').selectOption('Classic');

    await editor.togglePanel('Pictures');
    await sidebar.getByRole('button', { name: 'Choose a picture: Piece 1' }).click();
    await page.locator('.media-modal input[type=file]').setInputFiles(photo);
    await page.locator('.media-modal .attachment.save-ready.selected').waitFor();
    await page.locator('.media-modal').getByRole('button', { name: 'Select', exact: true }).click();
    await sidebar.getByRole('group', { name: 'Piece 1' }).getByLabel(/^Name/).fill(HOSTILE);
    await sidebar.getByRole('group', { name: 'Piece 2' }).getByText('Use an emoji').click();
    await page.keyboard.insertText('🥨');
    await editor.togglePanel('Reward');
    await field('After a win').fill(`${HOSTILE}\nSee you!`);
    await sidebar.getByRole('button', { name: 'Accent', exact: true }).click();
    await page.locator('.components-circular-option-picker__option[aria-label*=Secondary]').click();
    await page.keyboard.press('Escape');
    await editor.togglePanel('High scores');
    await field('Board').fill('bakery');
    await canvas.locator(`${TAG}[board=bakery]`).waitFor();

    // A click on the poster's Play button selects the block, and plays nothing.
    await title.click();
    await field('Game').waitFor({ state: 'detached' });
    await canvas.locator(`${TAG} [part=play]`).click({ force: true });
    await field('Game').waitFor();
    assert.equal(await canvas.locator(TAG).evaluate((game) => game.state), 'idle');

    await page.getByRole('button', { name: 'Try it' }).click();
    await page.locator('.arcade-elements-trial [part=play]').click();
    await page.locator(`.arcade-elements-trial ${TAG}[state=playing]:not([server])`).waitFor();
    await page.locator('.components-modal__header button').click();

    // Older versions have a frame only for this preview, and newer ones always do.
    if (canvas === page) {
      for (const device of ['Tablet', 'Desktop']) {
        await page.getByRole('button', { name: 'Preview', exact: true }).click();
        await page.getByRole('menuitem', { name: device }).click();
        await page.keyboard.press('Escape');
        await posterOf(TAG, device === 'Tablet' ? page.frameLocator('iframe[name=editor-canvas]') : page);
      }
    }

    await editor.insert('leaderboard', 'Arcade scores');
    await canvas.locator('arcade-scores[board=bakery]').getByText('No scores yet').waitFor();
    post = await editor.publish();

    // What was stored comes back as it was typed.
    const again = await openEditor(page, page.url());
    await again.canvas.locator(TAG).click({ force: true });
    await again.togglePanel('Reward');
    assert.equal(await again.field('After a win').inputValue(), `${HOSTILE}\nSee you!`);
    const stored = await page.evaluate(() => window.wp.data.select('core/editor').getCurrentPost().content);
    assert.equal(stored.match(/<!-- wp:arcade-elements\/\w+ \{"version":1,/g).length, 2);
    await author.close();
  });

  it('lets a reader on a phone win the reward and get on the board', async () => {
    const visit = await sites.visit(post, PHONE);
    const { page, fetched, logged } = visit;
    const reader = readerOf(visit, TAG);
    const hosts = () => new Set(fetched.map((response) => new URL(response.url()).origin));
    const photos = () =>
      fetched.map((response) => path.basename(response.url())).filter((name) => /Bun/.test(name));

    await page.locator('arcade-scores').getByText('No scores yet').waitFor();
    assert.deepEqual(photos(), []);
    assert.equal(await page.locator('[slot=piece-1]').getAttribute('alt'), HOSTILE);
    assert.equal(
      await reader.part('play').evaluate((play) => getComputedStyle(play).backgroundColor),
      'rgb(52, 92, 0)',
    );
    assert.doesNotMatch(await page.locator('body').innerText(), /SAVE10/);

    await reader.begin();
    await reader.swapSweets();
    await page.$eval(TAG, (game) => window.manualFrames.until(() => game.state !== 'playing'));
    const { won, score } = await reader.hears('game-over');
    assert.equal(won, true);
    await reader.wait();
    assert.equal(await reader.part('reward').innerText(), `${HOSTILE}\nSee you!`);
    await reader.part('name').fill('Ada');
    await page.keyboard.press('Enter');
    await page.locator('arcade-scores').getByText('Ada').waitFor();
    assert.deepEqual(
      (await server.scores('bakery')).map((row) => [row.name, row.score]),
      [['Ada', score]],
    );
    assert.deepEqual(new Set(photos()), new Set(['Big-Bun-300x225.jpg']));
    assert.deepEqual(hosts(), new Set([wordpress.url, server.url]));
    // WordPress itself may ask for a picture of the emoji, which this site lacks.
    const failed = fetched.filter((response) => !response.ok() && !response.url().includes('/emoji/'));
    assert.deepEqual([...failed, ...logged.filter((line) => !line.includes('404'))], []);
    assert.equal(await page.locator('.entry-content').getByRole('link').count(), 0);
    await visit.close();
  });

  it('reads shortcodes as people type them, and tells only editors of mistakes', async () => {
    const [picture, uploads] = await wordpress.php(`
      $id = get_posts( [ 'post_type' => 'attachment' ] )[0]->ID;
      update_post_meta( $id, '_wp_attachment_image_alt', 'Iced bun' );
      wp_insert_attachment( [ 'post_mime_type' => 'image/jpeg', 'post_date' => '2099-01-01' ], '2099/01/Big-Bun.jpg' );
      return [ $id, dirname( wp_get_attachment_url( $id ) ) ];`);
    const cases = [...SPELLINGS, ...meanings(server.url, wordpress.url)];
    const ids = await publish(
      ...cases.map(({ typed }) => typed.replace('PICTURE', picture).replace('UPLOADS', uploads)),
    );
    const rendered = await wordpress.php(
      `return array_map( function ( $id ) {
        setup_postdata( $GLOBALS['post'] = get_post( $id ) );
        $as = fn( $user ) => wp_set_current_user( $user ) ? apply_filters( 'the_content', get_the_content() ) : '';
        return [ $as( 2 ), $as( 0 ), get_the_excerpt() . wp_strip_all_tags( $as( 0 ) ) ];
      }, $input );`,
      ids,
    );
    const read = (html) => administrator.page.evaluate(readHtml, html);
    for (const [at, { name, games, text = '', notes = [] }] of cases.entries()) {
      const [forAuthor, forReader, summaries] = rendered[at];
      assert.deepEqual({ name, ...(await read(forReader)) }, { name, games, notes: [], text });
      const shown = (await read(forAuthor)).notes;
      assert.equal(shown.length, notes.length, `${name}: ${shown.join('\n')}`);
      for (const [index, note] of notes.entries()) assert.match(shown[index], note);
      assert.doesNotMatch(summaries, /SAVE10/, name);
    }
  });

  it('reads every option’s values as the element does', async () => {
    const words = [
      '',
      ' 2 ',
      '“5”',
      '+9',
      '１２',
      '10.0',
      '1,000',
      '1.000',
      '-1',
      '1e1',
      '9'.repeat(30),
      'Yes',
      'OFF',
      '0',
      'x',
    ];
    const asked = GAMES.flatMap(({ tag, options }) =>
      Object.entries(options).flatMap(([property, spec]) =>
        [...words, ...(spec.choices ?? []), spec.min - 1, spec.min, spec.max, spec.max + 1].map((word) => ({
          tag,
          name: attributeName(property),
          word: String(word),
          spec,
        })),
      ),
    );
    const texts = await wordpress.php(
      `return array_map( fn( $each ) => ArcadeElements\\read_value(
        $each['name'], ArcadeElements\\find_game( $each['tag'] )['attributes'][ $each['name'] ], $each['word'] ), $input );`,
      asked,
    );
    for (const [at, { tag, name, word, spec }] of asked.entries()) {
      const fromPhp = texts[at] === null ? undefined : readValue(spec, name, texts[at]);
      assert.equal(fromPhp, readValue(spec, name, word), `<${tag} ${name}="${word}">`);
      assert.equal(texts[at] === null, fromPhp === undefined, `<${tag} ${name}="${word}">`);
    }
  });

  it('keeps rewards out of feeds and lists, and the script off pages with no game', async () => {
    await wordpress.php(`update_option( 'posts_per_rss', 99 ); update_option( 'posts_per_page', 99 );`);
    const pages = await Promise.all(['/?feed=rss2', '/?feed=atom', '/', '/?s=SAVE10', '/?p=1'].map(htmlAt));
    assert.match(pages[0], /Sweetly: open it on the website/);
    assert.match(pages[2], /Win a bun/);
    for (const html of pages) {
      assert.doesNotMatch(html, /SAVE10 |SAVE10\[|: SAVE10|<sweets-match/);
      assert.deepEqual(scriptsIn(html), []);
    }
  });

  it('loads the script for a game in a template or a widget, and keeps a game in the text column', async () => {
    const [id] = await publish(
      '<!-- wp:paragraph --><p id="text">Text</p><!-- /wp:paragraph --><!-- wp:arcade-elements/game {"version":1,"settings":{"game":"serpent-game"}} /--><!-- wp:shortcode -->[arcade game=sweets-match]<!-- /wp:shortcode -->',
    );
    async function expectInColumn() {
      const html = await htmlAt(`/?p=${id}`);
      assert.deepEqual([scriptsIn(html).length, scriptsIn(html.split('</head>')[0]).length], [1, 1]);
      const { page, close } = await sites.visit(`${wordpress.url}/?p=${id}`);
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 800 });
        const [text, ...games] = await Promise.all(
          ['#text', 'serpent-game', TAG].map((selector) => page.locator(selector).boundingBox()),
        );
        for (const game of games)
          assert.deepEqual([game.x, game.width, game.height > 200], [text.x, text.width, true]);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
      await close();
    }
    await expectInColumn();

    await wordpress.php(`
      $id = wp_insert_post( [ 'post_type' => 'wp_template', 'post_name' => '404', 'post_status' => 'publish',
        'post_content' => '<!-- wp:shortcode -->[Arcade game=space-probe] Lost? [arcade game=sweetly]SAVE10[/arcade]<!-- /wp:shortcode -->' ] );
      wp_set_object_terms( $id, get_stylesheet(), 'wp_theme' );`);
    const lost = await htmlAt('/?p=999999');
    const { games, text } = await administrator.page.evaluate(readHtml, lost.split(/<body.*?>/)[1]);
    assert.deepEqual(
      [scriptsIn(lost).length, games.map(({ won }) => won), text.includes('Lost?')],
      [1, [undefined, 'SAVE10'], true],
    );

    await wordpress.php(`switch_theme( 'twentytwentyone' );`);
    await expectInColumn();
    assert.deepEqual(scriptsIn(await htmlAt('/?p=1')), []);
    await wordpress.php(`
      update_option( 'widget_text', [ 9 => [ 'text' => '[ARCADE game=“space-probe”]', 'filter' => true, 'visual' => true ], '_multiwidget' => 1 ] );
      wp_set_sidebars_widgets( [ 'sidebar-1' => [ 'text-9' ] ] );`);
    const withWidget = await htmlAt('/?p=1');
    assert.deepEqual([scriptsIn(withWidget).length, withWidget.includes('<space-probe')], [1, true]);
  });

  it('asks optimisers to leave the script alone, and plays when a CDN without CORS headers has it', async (test) => {
    assert.match(
      scriptsIn(await htmlAt(post))[0],
      /data-cfasync="false" data-noptimize="1" data-no-optimize="1" data-no-defer="1" data-nowprocket="1".* src=/,
    );
    assert.deepEqual(await wordpress.php(`return apply_filters( 'rocket_exclude_js', [ 'theirs.js' ] );`), [
      'theirs.js',
      '/wp-content/plugins/arcade-elements/games/arcade.min.js',
    ]);
    const cdn = await serveFolders({ '/': wordpress.root });
    test.after(() => cdn.close());
    writeFileSync(
      `${wordpress.root}/wp-content/mu-plugins/cdn.php`,
      `<?php if ( isset( $_GET['cdn'] ) ) add_filter( 'script_loader_src', fn( $src ) => str_replace( home_url(), '${cdn.url}', $src ) );`,
    );
    const visit = await sites.visit(`${post}&cdn`);
    await readerOf(visit, TAG).begin();
    assert.match(visit.logged.join(), /arcade\.min\.js.*blocked by CORS/);
    await visit.close();
  });

  it('takes translations of its PHP, its catalogue and its editor', async () => {
    const languages = `${wordpress.root}/wp-content/languages/plugins`;
    const messages = { '': { domain: 'messages' }, 'Try it': ['Essayer'] };
    mkdirSync(languages, { recursive: true });
    writeFileSync(
      `${languages}/arcade-elements-fr_FR-${createHash('md5').update('scripts/editor.js').digest('hex')}.json`,
      JSON.stringify({ locale_data: { messages } }),
    );
    await wordpress.php(
      `$file = new MO();
      foreach ( [ 'Columns' => 'Colonnes', 'a length, such as 8px' => 'une longueur' ] as $english => $french )
        $file->add_entry( new Translation_Entry( [ 'singular' => $english, 'translations' => [ $french ] ] ) );
      $file->export_to_file( "$input/arcade-elements-fr_FR.mo" );`,
      languages,
    );
    const inFrench = await wordpress.php(
      `return [ ArcadeElements\\find_game( 'sweetly' )['attributes']['cols']['label'],
        ArcadeElements\\describe_allowed( [ 'kind' => 'length' ] ), wp_scripts()->print_translations( 'arcade-elements-editor', false ) ];`,
      null,
      `define( 'WPLANG', 'fr_FR' ); $GLOBALS['wp_filter']['locale'][10][] = [ 'function' => fn() => 'fr_FR', 'accepted_args' => 0 ];`,
    );
    assert.match(inFrench.join(), /^Colonnes,une longueur,.*Essayer/s);
  });

  it('shows no block’s reward once deactivated, and leaves nothing once deleted', async () => {
    const { page } = administrator;
    await page.goto(admin('plugins.php'));
    await pluginRow().getByRole('link', { name: 'Deactivate' }).click();
    await page.getByText('Plugin deactivated').waitFor();
    const html = await htmlAt(post);
    assert.deepEqual([html.includes('Win a bun'), html.includes('SAVE10')], [true, false]);

    page.once('dialog', (dialog) => dialog.accept());
    await pluginRow().getByRole('link', { name: 'Delete' }).click();
    await page.getByText('was successfully deleted').first().waitFor();
    assert.equal(await wordpress.php(`return get_option( 'arcade_elements_settings' );`), false);
    assert.equal(existsSync(`${wordpress.root}/wp-content/plugins/arcade-elements`), false);
  });

  it('has caused no warning from PHP', () => {
    assert.doesNotMatch(wordpress.log(), /arcade|Fatal/i);
  });
});
