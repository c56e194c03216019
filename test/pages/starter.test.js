import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { format } from 'prettier';
import { findBrowser } from '../../scripts/browser.js';
import { freePort } from '../../scripts/static-server.js';
import { PHONE, playTicks, pressPlay, startSites } from '../support/host-page.js';
import { env, npmInstall, pack, run, runWith, scratch } from '../support/packed.js';
import { clientOf, until } from '../support/score-server.js';
import { followTutorial } from '../support/tutorial.js';

const TAG = 'hop-game';
const [hop, grown, dodge] = ['moved hop', 'grown', 'dodge'].map((name) => path.join(scratch, name));
const read = (folder, file) => readFileSync(path.join(folder, file), 'utf8');
const CHROME_PATH = await findBrowser();
const npm = (folder, ...args) => runWith({ CHROME_PATH }, folder, 'npm', ...args);
let sites;

/** Runs the command from an installed tarball without database drivers, and then deletes both. */
function createProjects() {
  const origin = path.join(scratch, 'origin');
  const tarball = pack();
  mkdirSync(origin);
  writeFileSync(path.join(origin, 'package.json'), '{}');
  npmInstall(origin, '--omit=optional', tarball);
  for (const name of ['../hop', '../dodge'])
    run(origin, 'npx', '--offline', 'arcade-elements', 'create', name);
  for (const place of [origin, path.dirname(tarball)]) rmSync(place, { recursive: true });
}

/** Starts a script that serves, and resolves with the address that it prints. It ends with the test. */
async function serve(t, folder, args, variables) {
  const child = spawn('npm', args, {
    cwd: folder,
    env: { ...env, ...variables, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  t.after(() => (child.exitCode === null && process.kill(-child.pid), closed));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
  await until(() => address() || child.exitCode !== null);
  assert.ok(address(), output);
  return address();
}

async function visit(t, opening) {
  const visited = await opening;
  t.after(visited.close);
  return visited;
}

/** With the seed "test", the second pad's middle is this many ticks of aiming away. */
const BULLSEYE_TICKS = 44;
const HOP_TICKS = 31;

async function hopBy(page, { down, up }, ticks) {
  await down();
  await playTicks(page, TAG, ticks);
  await up();
  return playTicks(page, TAG, HOP_TICKS + 1);
}

const spaceBar = ({ keyboard }) => ({ down: () => keyboard.down('Space'), up: () => keyboard.up('Space') });

async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: () => touch('touchStart', { x: 180, y: 150 }), up: () => touch('touchEnd') };
}

before(async () => {
  createProjects();
  renameSync(path.join(scratch, 'hop'), hop);
  cpSync(hop, grown, { recursive: true });
  npmInstall(hop);
  for (const other of [grown, dodge])
    symlinkSync(path.join(hop, 'node_modules'), path.join(other, 'node_modules'), 'junction');
  sites = await startSites(path.join(hop, 'dist'));
});
after(() => sites?.close());

describe('a new project, moved, and with its origin gone', () => {
  it('has a game of under 150 lines', async () => {
    let lines = 0;
    for (const filepath of ['src/rules.ts', 'src/game.ts'])
      lines += (await format(read(hop, filepath), { filepath, printWidth: 100 })).match(/\n/g).length;
    assert.ok(lines < 150, `${lines} lines`);
  });

  it('would commit its copy of the package, but nothing that is installed', () => {
    run(hop, 'git', 'init');
    const files = run(hop, 'git', 'ls-files', '--others', '--exclude-standard');
    assert.match(files, /^vendor\/arcade-elements\.tgz$/m);
    assert.doesNotMatch(files, /node_modules/);
    assert.ok(!read(hop, 'package-lock.json').includes(scratch));
  });

  it('builds, and passes its own tests', () => assert.match(npm(hop, 'test'), /\b2 passed, 0 failed/));

  it('lints clean, but for each thing in the rules that would spoil a replay', (t) => {
    const FAULTS = [
      ['export const a = Math.random();', /state\.random/],
      ['export const b = crypto.randomUUID();', /state\.random/],
      ['export const c = Date.now();', /state\.tick/],
      ['export const d = performance.now();', /state\.tick/],
      ['export const e = setTimeout;', /count it down in step/],
      ['export const f = Math.sin(1);', /sin and cos from arcade-elements\/kit/],
      ['export const g = Math.atan2(1, 2);', /Keep the angle in the state/],
      ['export const h = Math.hypot(1, 2);', /Math\.sqrt\(x/],
      ['export const i = 2 ** 0.5;', /Multiply/],
      ['export const j = document.title;', /in the view/],
      ['export const k = globalThis.innerWidth;', /in the view/],
      ['export const l = "a".localeCompare("b");', /Compare with </],
      ['let m = 0; export const next = () => m++;', /Keep what changes in the state/],
    ];
    const code = FAULTS.map(([line]) => `${line}\n`).join('');
    const rules = read(hop, 'src/rules.ts');
    const files = { 'src/rules.ts': code + rules, 'src/rules/more.ts': code, 'src/view.ts': code };
    mkdirSync(path.join(hop, 'src/rules'));
    for (const [file, text] of Object.entries(files)) writeFileSync(path.join(hop, file), text);
    t.after(() => {
      for (const added of ['src/rules', 'src/view.ts']) rmSync(path.join(hop, added), { recursive: true });
      writeFileSync(path.join(hop, 'src/rules.ts'), rules);
    });
    assert.throws(() => npm(hop, 'run', 'lint', '--', '--format=json', '--output-file=../lint.json'));
    const faulty = JSON.parse(read(scratch, 'lint.json')).filter(({ messages }) => messages.length);
    assert.deepEqual(faulty.map(({ filePath }) => path.basename(filePath)).sort(), ['more.ts', 'rules.ts']);
    for (const { messages } of faulty) {
      assert.equal(messages.length, FAULTS.length);
      FAULTS.forEach(([, cure], at) => assert.match(messages[at].message, cure));
    }
  });

  for (const [device, options, buttonOf] of [
    ['the space bar', {}, spaceBar],
    ['a finger', PHONE, finger],
  ])
    it(`is played with ${device}`, async (t) => {
      const html = `<script src="${sites.files}/arcade/${TAG}.js"></script><${TAG} seed="test"></${TAG}>`;
      const { page, logged } = await visit(t, sites.open(html, options));
      await pressPlay(page, TAG);
      const button = await buttonOf(page);
      assert.equal((await hopBy(page, button, BULLSEYE_TICKS)).score, 3);
      await hopBy(page, button, 25);
      await page.evaluate(
        (tag) => window.manualFrames.until(() => document.querySelector(tag).state === 'over'),
        TAG,
      );
      assert.deepEqual(logged, []);
    });

  it('is served by npm start, which reloads it after an edit', async (t) => {
    const url = await serve(t, hop, ['start', '--', `--port=${await freePort()}`]);
    const { page, logged } = await visit(t, sites.visit(url));
    await pressPlay(page, TAG);
    await page.locator('#events', { hasText: 'game-start' }).waitFor();
    writeFileSync(path.join(hop, 'src/rules.ts'), read(hop, 'src/rules.ts').replace("'Hop'", "'Leap'"));
    await page.locator(TAG).getByText('Leap').first().waitFor();
    assert.deepEqual(
      logged.filter((line) => !line.startsWith('[vite] connect')),
      [],
    );
  });
});

describe('the tutorial', () => {
  it('gives the game lives, a flower, a sound and an option, which pass its lint and its tests', () => {
    followTutorial(grown, 'Change the rules', 'Add a picture', 'Add a sound', 'Add an option', 'Test it');
    npm(grown, 'run', 'lint');
    assert.match(npm(grown, 'test'), /\b3 passed, 0 failed/);
  });

  it('ranks the game, and shows its table in the project’s page', async (t) => {
    const server = clientOf(await serve(t, grown, ['run', 'scores'], { PORT: '0', DATABASE_URL: '' }));
    const { rules } = await import(pathToFileURL(path.join(grown, 'dist/rules.mjs')));
    const played = await server.play({ board: TAG, games: [rules] });
    assert.equal((await server.finish(played)).json.rank, 1);

    followTutorial(grown, 'Rank it');
    const html = read(grown, 'index.html').replaceAll('http://127.0.0.1:8787', server.url);
    writeFileSync(path.join(grown, 'index.html'), html);
    const { page } = await visit(
      t,
      sites.visit(await serve(t, grown, ['start', '--', `--port=${await freePort()}`])),
    );
    await page.locator('arcade-scores').scrollIntoViewIfNeeded();
    await page.locator('arcade-scores').getByText('Ada').first().waitFor();
    await pressPlay(page, TAG);
    await page.locator('#events', { hasText: '"ranked":true' }).waitFor();
  });

  it('makes a different game, which passes the same tests', () => {
    followTutorial(dodge, 'Make a different game');
    for (const unused of ['backdrop', 'lily', 'swimmer']) rmSync(path.join(dodge, `src/${unused}.svg`));
    assert.match(npm(dodge, 'test'), /\b2 passed, 0 failed/);
  });
});
