import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { it } from 'node:test';
import { parse } from 'csv-parse/sync';
import { closeBoard, editBoard } from '../../src/server/manage/boards.js';
import { exportScores } from '../../src/server/manage/export.js';
import { findPlayer } from '../../src/server/manage/find-players.js';
import { banPlayer } from '../../src/server/manage/players.js';
import { addPrize, editPrize, listMisses, removePrize } from '../../src/server/manage/prizes.js';
import { hideRun } from '../../src/server/manage/runs.js';
import { findBoard } from '../../src/server/store/boards.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';
import { runServer } from '../support/score-server.js';

describeOnBoth('a prize', (engine) => {
  const contest = contestOn(engine);
  const load = (board, codes, score = '7') =>
    addPrize(contest.desk, board, { score, codes: Buffer.from(codes.join('\n')) });
  async function boardWith(codes) {
    const board = await contest.newBoard({ signedIn: true });
    await load(board, codes);
    return board;
  }
  const prizeOf = ({ prize, earlierPrize, prizesGone }) => [prize, earlierPrize, prizesGone];

  it('goes to a player’s first run at the score, once, and is theirs on a later visit', async () => {
    const board = await boardWith(['007', 'A-2']);
    const ada = { sub: 'ada' };
    assert.deepEqual(prizeOf(await contest.enter(board, ada, 3)), [null, undefined, undefined]);
    const winning = await contest.enter(board, ada, 7);
    assert.deepEqual(prizeOf(winning), ['007', undefined, undefined]);
    await hideRun(contest.desk, winning.id);
    assert.deepEqual(prizeOf(await contest.enter(board, ada, 23)), [null, '007', undefined]);
    assert.equal((await contest.finish(winning)).json.prize, '007');
    await closeBoard(contest.desk, board);
    const { refusal, prize } = await contest.status(board, ada);
    assert.deepEqual([refusal.code, prize], ['board-closed', '007']);
    assert.equal((await contest.status(board, { playerId: 'ada' })).prize, null);
  });

  it('runs out with the run still counted, and can be topped up', async () => {
    const board = await boardWith(['B-1']);
    const prizeScore = async () => (await contest.get(`/v1/boards/${board}`)).json.prizeScore;
    assert.equal(await prizeScore(), 7);
    await contest.enter(board, { sub: 'first' });
    const late = await contest.enter(board, { sub: 'late' }, 10);
    assert.deepEqual([...prizeOf(late), late.rank], [null, undefined, true, 1]);
    assert.deepEqual([await prizeScore(), (await findBoard(contest.db, board)).prizes_missed], [null, 1]);
    const { taken, skipped } = await load(board, ['B-1', 'B-2'], '');
    assert.deepEqual(
      [taken, skipped],
      [1, [{ line: 1, text: 'B-1', reason: `it is already loaded on ${board}` }]],
    );
    const missing = async () => (await listMisses(contest.db, { name: board })).map(({ id }) => id);
    assert.deepEqual(await missing(), [late.id]);
    assert.equal((await contest.enter(board, { sub: 'late' })).prize, 'B-2');
    assert.deepEqual(await missing(), []);
    assert.equal(await findPlayer(contest.db, 'b-2'), await findPlayer(contest.db, 'late'));
    assert.equal((await findBoard(contest.db, board)).prizes_missed, 0);
  });

  it('goes to no two players, and twice to none, when servers race', async (test) => {
    const codes = ['C-1', 'C-2', 'C-3', 'C-4'];
    const board = await boardWith(codes);
    const runs = [];
    for (const sub of 'aabbccddeeff') runs.push({ sub, ...(await contest.played(board, { sub })) });
    const other = await runServer(contest.database, { startsAt: new Date(contest.clock.now).toISOString() });
    test.after(other.stop);
    const answers = await Promise.all(runs.map((run, at) => [contest, other][at % 2].finish(run)));
    const wins = runs.map(({ sub }, at) => [sub, answers[at].json.prize]).filter(([, prize]) => prize);
    assert.deepEqual([wins.map(([, prize]) => prize).sort(), new Map(wins).size], [codes, 4]);
  });

  it('needs a signed-in board, and passes over a run that was opened before it was one', async () => {
    const board = await contest.newBoard();
    await assert.rejects(load(board, ['D-1']), /need a board for signed-in players/);
    const run = await contest.played(board, { playerId: 'early' });
    await editBoard(contest.desk, board, { signedIn: true });
    await load(board, ['D-1']);
    assert.equal((await contest.finish(run)).json.prize, null);
    await assert.rejects(editBoard(contest.desk, board, { signedIn: false }), /Remove the prizes first/);
  });

  it('changes its score, and withdraws only the codes that nobody has won', async () => {
    const board = await boardWith(['E-1', 'E-2', 'E-3']);
    await assert.rejects(load(board, ['E-4'], '10'), /won at 7/);
    await editPrize(contest.desk, board, '10');
    assert.equal((await contest.enter(board, { sub: 'a' }, 7)).prize, null);
    assert.equal((await contest.enter(board, { sub: 'a' }, 10)).prize, 'E-1');
    assert.equal(await removePrize(contest.desk, board), 2);
    assert.deepEqual(prizeOf(await contest.enter(board, { sub: 'b' }, 23)), [null, undefined, undefined]);
    const other = await boardWith(['E-1', 'E-3']);
    assert.equal((await contest.enter(other, { sub: 'a' })).prize, 'E-3');
  });

  it('is in the export with its winner, and with --all beside the run that won it', async () => {
    const board = await boardWith(['=F1', 'F-2']);
    const ada = { sub: 'c-1', name: 'Ada' };
    const runs = [await contest.enter(board, ada, 7), await contest.enter(board, ada, 10)];
    runs.push(
      await contest.enter(board, { sub: 'c-2', name: 'Troll' }, 23),
      await contest.enter(board, { sub: '+3', name: 'Low' }, 3),
    );
    await banPlayer(contest.desk, 'c-2');
    await hideRun(contest.desk, runs[0].id);
    async function exported(fields, ...columns) {
      const file = await text(await exportScores(contest.desk, board, { format: 'csv', ...fields }));
      return parse(file, { bom: true, columns: true }).map((row) =>
        columns.map((column) => row[column]).join(' '),
      );
    }
    assert.deepEqual(await exported({}, 'rank', 'player', 'claim', 'prize', 'signedIn'), [
      `1 c-1 ${runs[1].claim} '=F1 true`,
      `2 '+3 ${runs[3].claim}  true`,
    ]);
    assert.deepEqual(await exported({ all: true }, 'score', 'prize', 'status'), [
      "7 '=F1 hidden",
      '10  accepted',
      '23 F-2 banned',
      '3  accepted',
    ]);
    assert.deepEqual(await exported({ all: true, date: '2001-01-01' }, 'score'), []);
  });
});
