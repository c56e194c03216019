import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { describeOnBoth, startSqlite } from '../support/databases.js';
import { folderMaker, rulesIn, rulesSource } from '../support/kit-modules.js';
import { expectRefusal, serverFor, until } from '../support/score-server.js';

const TAG = 'hop-game';
const games = [await rulesIn(rulesSource(TAG))];
const folderWith = folderMaker();

/** What the rules do when a run presses the fault's number, and what the refusal then says. */
const FAULTS = [
  ['throw new Error("no lily pad")', /threw an error/],
  ['throw null', /threw an error/],
  ['state.score = 0.5', /threw an error/],
  ['for (;;);', /were stuck for 5 s/],
  ['process.exit(0)', /called process.exit/],
  ['process.kill(process.pid, "SIGKILL")', /crashed their process/],
  ['for (const heap = []; ; ) heap.push(Array(1e6).fill(0.5))', /ran out of memory/],
  ['for (const heap = []; ; ) heap.push(new Uint8Array(2 ** 24).fill(1))', /ran out of memory/],
];

/** A tick takes a millisecond, so that sound runs are still under way when another's fault comes. */
const faulty = rulesSource(
  TAG,
  `step(state, input) {
    if (isMainThread) throw new Error('on the main thread');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    state.score++;
    ${FAULTS.map(([code], at) => `if (input === ${at + 1} && state.tick === 50) { ${code} }`).join('\n')}
  }`,
).replace('import', `import { isMainThread } from 'node:worker_threads'; import`);

/** A run that holds one input throughout. */
async function runPressing(server, input, playerId) {
  const ticket = await server.play({ board: TAG, playerId, games });
  const pressing = { ...games[0], bot: () => () => input };
  return { ...ticket, ...botRun(TAG, { games: [pressing], seed: ticket.seed, maxTicks: 100 }) };
}

const serverWith = (test, engine, folder, ...flags) =>
  serverFor(test, engine.newDatabase(), '--game', folder, ...flags);

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that has ended stays listed where nothing reaps it.
    return !(existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

describeOnBoth('rules that fail a run', (engine) => {
  it('give a verdict that outlasts the server, and is not played again', async (test) => {
    const [database, folder] = [engine.newDatabase(), folderWith({ 'rules.mjs': faulty })];
    const server = await serverFor(test, database, '--game', folder);
    const run = await runPressing(server, 1);
    expectRefusal(await server.finish(run), 422, 'rules-failed', /rules of <hop-game> threw an error/);
    const withoutGame = await serverFor(test, database);
    expectRefusal(await withoutGame.finish(run), 422, 'rules-failed');
    assert.deepEqual(await withoutGame.scores(TAG), []);
  });
});

describe('faulty rules', () => {
  const engine = startSqlite();
  after(engine.remove);

  it('cost only the run that meets the fault, for good, and the log names the game', async (test) => {
    const server = await serverWith(test, engine, folderWith({ 'rules.mjs': faulty }), '--workers', '1');
    for (const [at, [code, cause]] of FAULTS.entries()) {
      const runs = [
        await runPressing(server, 0, `before ${at}`),
        await runPressing(server, at + 1, 'unlucky'),
        await runPressing(server, 0, `after ${at}`),
        await server.play(),
      ];
      const [earlier, failed, later, ours] = await Promise.all(runs.map((run) => server.finish(run)));
      expectRefusal(failed, 422, 'rules-failed', cause);
      assert.doesNotMatch(failed.text, /lily|rules.mjs/);
      assert.deepEqual([earlier.json.score, later.json.score, ours.status], [100, 100, 200], code);
      assert.deepEqual((await server.finish(runs[1])).json, failed.json);
    }
    const errors = () => server.log.filter(({ level }) => level >= 50);
    await until(() => errors().length >= FAULTS.length);
    assert.deepEqual(
      errors().map(({ game }) => game),
      FAULTS.map(() => TAG),
    );
    assert.match(errors()[0].detail, /no lily pad[^]*rules.mjs/);
    assert.match(errors()[2].detail, /At tick 50, <hop-game> has the score 0.5/);
    assert.equal((await server.scores(TAG, 'limit=100')).length, 2 * FAULTS.length);
  });

  for (const [what, source, cause] of [
    ['loop in create', rulesSource(TAG, 'create() { for (;;); }'), /were stuck/],
    [
      'take too long over a run',
      rulesSource(TAG, 'step() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10) }'),
      /took over 0.5 s|were stuck/,
    ],
  ])
    it(`that ${what} get a refusal that no browser sends again`, async (test) => {
      const server = await serverWith(
        test,
        engine,
        folderWith({ 'rules.mjs': source }),
        '--verify-timeout',
        '500',
      );
      expectRefusal(await server.finish(await runPressing(server, 0)), 422, 'rules-failed', cause);
    });

  it('can’t store a bad score by going round the kit’s own check', async (test) => {
    const source = rulesSource(TAG).replace('export const rules', 'const sound');
    const unchecked = `${source} export default { ...sound, step(state) { state.score = 2 ** 31 } }`;
    const server = await serverWith(test, engine, folderWith({ 'rules.mjs': unchecked }));
    expectRefusal(
      await server.finish(await runPressing(server, 0)),
      422,
      'rules-failed',
      /not a whole number/,
    );
  });

  it('are not taken up from a build that is made while the server runs, and may print', async (test) => {
    const folder = folderWith({
      'rules.mjs': `${rulesSource(TAG)} console.log('Rules may print, and the log stays JSON.')`,
    });
    const server = await serverWith(test, engine, folder);
    writeFileSync(path.join(folder, 'rules.mjs'), rulesSource(TAG, 'step(state) { state.score += 7 }'));
    assert.equal((await server.finish(await runPressing(server, 0))).json.score, 100);
  });

  it('that no longer load leave the run open', async (test) => {
    const folder = folderWith({ 'rules.mjs': `import './part.mjs'; ${rulesSource(TAG)}`, 'part.mjs': '' });
    const server = await serverWith(test, engine, folder);
    const run = await runPressing(server, 0);
    rmSync(path.join(folder, 'part.mjs'));
    expectRefusal(await server.finish(run), 503, 'game-unavailable');
    writeFileSync(path.join(folder, 'part.mjs'), '');
    assert.equal((await server.finish(run)).json.score, 100);
  });

  it('don’t loop on after their server is killed', async (test) => {
    const pidFile = path.join(folderWith({}), 'pid');
    const step = `step() { writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;); }`;
    const source = `import { writeFileSync } from 'node:fs'; ${rulesSource(TAG, step)}`;
    const server = await serverWith(test, engine, folderWith({ 'rules.mjs': source }));
    server.finish(await runPressing(server, 0)).catch(() => {});
    let pid;
    await until(() => (pid = existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'))));
    await server.stop('SIGKILL');
    await until(() => !isAlive(pid));
  });
});
