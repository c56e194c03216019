import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { readFiles, writeFiles } from '../../src/server/create/folder.js';
import { namesFor } from '../../src/server/create/naming.js';
import { scratch } from '../support/packed.js';
import { CLI } from '../support/score-server.js';

const newFolder = () => mkdtempSync(path.join(scratch, 'create-'));
const create = (cwd, name) => spawnSync(process.execPath, [CLI, 'create', name], { cwd, encoding: 'utf8' });

describe('the name of a new game', () => {
  for (const [folder, tag, title] of [
    ['hop', 'hop-game', 'Hop'],
    ['Hop', 'hop-game', 'Hop'],
    ['HOP', 'hop-game', 'Hop'],
    ['games/hop/', 'hop-game', 'Hop'],
    ['star-catcher', 'star-catcher', 'Star Catcher'],
    ['StarCatcher', 'star-catcher', 'Star Catcher'],
    ['my_game', 'my-game', 'My Game'],
    ['Café  Run 2', 'cafe-run-2', 'Cafe Run 2'],
    ['_hop-', 'hop-game', 'Hop'],
  ])
    it(`is <${tag}> in ${folder}`, () => assert.deepEqual(namesFor(folder), { tag, title }));

  for (const [folder, cause] of [
    ['2048', /"2048" can't name a game, since a tag starts with a letter/],
    ['カエル', /"カエル" can't name a game/],
    ["it's", /"it's" can't name a game/],
    ['---', /"---" can't name a game/],
    ['a'.repeat(36), /"a+-game" has over 40 characters/],
    ['serpent', /"serpent-game" is taken/],
    ['arcade-scores', /"arcade-scores" is taken/],
    ['font-face', /"font-face" is taken/],
    ['vector-rocks-break', /"vector-rocks-break", which is taken by <vector-rocks>/],
  ])
    it(`can't be ${folder}`, () => assert.throws(() => namesFor(folder), cause));
});

describe('create', () => {
  it('gives every file the new name, and says what to type next', () => {
    const cwd = newFolder();
    const { status, stdout } = create(cwd, 'my games/Star_Catcher/');
    assert.equal(status, 0);
    assert.match(stdout, /<star-catcher>[^]*cd 'my games\/Star_Catcher'\n {2}npm install\n {2}npm start\n/);
    const files = readFiles(path.join(cwd, 'my games/Star_Catcher'), ['.']);
    assert.ok(files.delete('vendor/arcade-elements.tgz'));
    for (const [name, contents] of files) assert.doesNotMatch(String(contents), /hop-game|\bHop\b/, name);
    assert.match(String(files.get('src/rules.ts')), /tag: 'star-catcher',\s+title: 'Star Catcher'/);
    assert.match(String(files.get('.gitignore')), /^node_modules/);
  });

  it('fills the present folder, if that is a new repository', () => {
    const cwd = path.join(newFolder(), 'leap');
    mkdirSync(path.join(cwd, '.git'), { recursive: true });
    assert.match(create(cwd, '.').stdout, /<leap-game>.*\n\n {2}npm install/);
    assert.ok(existsSync(path.join(cwd, 'src/game.ts')));
  });

  for (const [name, cause] of [
    ['games/serpent', /"serpent-game" is taken/],
    ['games/2048', /"2048" can't name a game/],
    [' ', /needs a name/],
    ['used', /used is not empty: it has notes/],
    ['used/notes', /notes is a file/],
    ['used/notes/hop', /Can't write the project in .*hop: ENOTDIR/],
  ])
    it(`refuses "${name}", and writes nothing`, () => {
      const cwd = newFolder();
      mkdirSync(path.join(cwd, 'used'));
      writeFileSync(path.join(cwd, 'used/notes'), 'mine');
      const { status, stdout, stderr } = create(cwd, name);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, cause);
      assert.deepEqual(readdirSync(cwd, { recursive: true }), ['used', 'used/notes']);
    });

  it('takes back what it wrote when a later file fails', () => {
    const folder = newFolder();
    const files = new Map(['a', 'b/c', 'a/d'].map((name) => [name, Buffer.from(name)]));
    assert.throws(() => writeFiles(folder, files), /Can't write the project/);
    assert.deepEqual(readdirSync(folder), []);
  });

  it('pins each tool to the version that we use', () => {
    const [ours, starters] = ['package.json', 'starter/package.json'].map(
      (file) => JSON.parse(readFileSync(file, 'utf8')).devDependencies,
    );
    for (const [name, version] of Object.entries(starters)) assert.equal(version, ours[name], name);
  });
});
