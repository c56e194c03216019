import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { searchPlayers } from '../../src/server/manage/find-players.js';
import { describeOnBoth } from '../support/databases.js';
import { restoreScores, withoutAdditions } from '../support/release.js';
import { command, GAME, runServer } from '../support/score-server.js';

const MINUTE_MS = 60_000;
const runsOf = (rows) => rows.map(({ run }) => run);

describeOnBoth('a database that 0.1.0 wrote', (engine) => {
  let database, kept, server;
  beforeEach(async () => {
    database = engine.newDatabase();
    kept = await restoreScores(database);
    // On any later day its open run would be swept, and its tables for the day and week would be others.
    server = await runServer(database, { startsAt: kept.savedAt });
  });
  afterEach(() => server.stop());

  const keptRows = (board, period = 'all') =>
    kept.answers.find(({ route }) => route === `/v1/boards/${board}/scores?period=${period}`).json.scores;

  /** Expects a new player's run at `rank`, with the old rows in their order round it. */
  async function expectAmongTheOld(board, run, rank) {
    assert.deepEqual(runsOf(await server.scores(board)), runsOf(keptRows(board)).toSpliced(rank - 1, 0, run));
  }

  it('gives the same boards, tables, runs and replays', async () => {
    for (const { route, status, json } of kept.answers) {
      const answer = await server.get(route);
      assert.deepEqual([route, answer.status], [route, status]);
      if (status === 200) assert.deepEqual([route, withoutAdditions(answer.json, json)], [route, json]);
    }
  });

  it('gives each run’s score, rank and claim code again', async () => {
    for (const { receipt, name, ...run } of kept.runs)
      assert.deepEqual(withoutAdditions((await server.finish(run, { name })).json, receipt), receipt);
  });

  it('lists its boards, finds a claim code and exports a past day, from the command line', () => {
    const linesOf = (text) => text.split('\n').map((line) => line.trim().replace(/ +/g, ' '));
    for (const { args, printed } of kept.commands) {
      // An export has gained columns after its first six.
      const lines = linesOf(command(database, ...args).stdout).map((line) => line.split(',', 6).join());
      // A new game brings a board of its own, and so another line.
      assert.deepEqual(
        lines.filter((line) => linesOf(printed).includes(line)),
        linesOf(printed),
      );
    }
  });

  it('takes the run that was still open', async () => {
    const { id, board, score } = kept.unfinished;
    const rank = keptRows(board).filter((row) => row.score > score).length + 1;
    const { json } = await server.finish(kept.unfinished);
    assert.deepEqual([json.score, json.rank], [score, rank]);
    await expectAmongTheOld(board, id, rank);
  });

  it('ranks a new run among the old', async () => {
    // The day's seed is known, so the bot's score is the same each time.
    const run = await server.play({ board: 'daily', playerId: 'newcomer', ticks: 700 });
    server.clock.now += MINUTE_MS;
    const rank =
      keptRows('daily').filter(
        ({ score, ticks }) => score > run.score || (score === run.score && ticks <= run.ticks),
      ).length + 1;
    assert.ok(rank > 1 && rank <= keptRows('daily').length, 'It must land between two old runs.');
    assert.equal((await server.finish(run)).json.rank, rank);
    await expectAmongTheOld('daily', run.id, rank);
  });

  it('knows an old player again, and keeps their best', async () => {
    const [best] = keptRows(GAME);
    const { playerId } = kept.runs.find(({ id }) => id === best.run);
    const { json } = await server.finish(await server.play({ playerId, ticks: 60 }));
    assert.deepEqual([json.rank, runsOf(await server.scores())], [1, runsOf(keptRows(GAME))]);
  });

  it('deals the same daily and fixed seeds, and keeps a closed board closed', async () => {
    const open = (board) => server.call('POST', '/v1/runs', { board, playerId: 'newcomer' });
    assert.deepEqual(
      [(await open('daily')).json.seed, (await open('fixed')).json.seed, (await open('closed')).code],
      [kept.dailySeed, 'one for all', 'board-closed'],
    );
  });

  it('gains a board for each new mode, and leaves alone an owner’s board of such a name', async () => {
    const optionsOn = async (board) => (await server.get(`/v1/boards/${board}`)).json.options;
    assert.equal((await optionsOn('bomb-descent-freefall')).mode, 'freefall');
    await server.db.deleteFrom('boards').where('name', '=', 'vector-rocks-break').execute();
    await server.addBoard('vector-rocks-break', { game: 'vector-rocks', options: { lives: 1 } });
    await server.stop();
    server = await runServer(database, { startsAt: kept.savedAt });
    assert.deepEqual(await optionsOn('vector-rocks-break'), { lives: 1, wave: 1 });
  });

  it('finds its players by name, and counts its runs by day', async () => {
    for (const { name, playerId } of kept.runs) {
      const found = await searchPlayers(server.db, name, { byIds: false, limit: 50 });
      assert.ok(
        found.some(({ player }) => player === playerId),
        name,
      );
    }
    const finished = await server.db.selectFrom('runs').select('id').where('score', 'is not', null).execute();
    const counts = await server.db.selectFrom('run_counts').select('runs').execute();
    assert.equal(
      counts.reduce((sum, { runs }) => sum + runs, 0),
      finished.length,
    );
  });

  it('can ban an old player, who then leaves its tables until that is undone', async () => {
    const old = runsOf(keptRows(GAME));
    assert.equal(command(database, 'player', 'ban', old[0]).status, 0);
    assert.deepEqual(runsOf(await server.scores()), old.slice(1));
    assert.equal(command(database, 'player', 'ban', old[0], '--undo').status, 0);
    assert.deepEqual(runsOf(await server.scores()), old);
  });

  it('can put back the run that was hidden', async () => {
    assert.ok(!runsOf(await server.scores()).includes(kept.hiddenRun));
    assert.equal(command(database, 'scores', 'hide', kept.hiddenRun, '--undo').status, 0);
    assert.ok(runsOf(await server.scores()).includes(kept.hiddenRun));
  });
});
