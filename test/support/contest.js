import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { createBoard } from '../../src/server/manage/boards.js';
import { GAME, runServer, signToken, STEADY_SEED } from './score-server.js';

/** How long the bot plays `STEADY_SEED` for each score. */
const TICKS_FOR = { 3: 60, 7: 120, 10: 180, 23: 300 };

/**
 * One server for a suite, with short ways to make boards and to play on them. A player is `{ sub, name }` for one
 * who is signed in, or `{ playerId, name }`.
 */
export function contestOn(engine) {
  let boards = 0;
  const identity = async ({ sub, name, playerId }) =>
    sub === undefined ? { playerId } : { playerToken: await signToken({ sub, name }) };
  const contest = {
    async newBoard(fields) {
      const name = `contest-${++boards}`;
      await createBoard(contest.desk, name, { game: GAME, seed: STEADY_SEED, ...fields });
      return name;
    },
    open: async (board, player) => contest.call('POST', '/v1/runs', { board, ...(await identity(player)) }),
    status: async (board, player) =>
      (await contest.call('POST', `/v1/boards/${board}/player`, await identity(player))).json,
    async played(board, player, score = 7) {
      const run = await contest.play({ board, ...(await identity(player)), ticks: TICKS_FOR[score] });
      contest.clock.now += 5000;
      return run;
    },
    /** Resolves with the run and its receipt in one. */
    async enter(board, player, score) {
      const run = await contest.played(board, player, score);
      const { status, json, text } = await contest.finish(run, { name: player.name ?? 'Ada' });
      assert.equal(status, 200, text);
      return { ...run, ...json };
    },
    names: async (board, query) => (await contest.scores(board, query)).map(({ name }) => name),
  };
  before(async () => {
    const database = engine.newDatabase();
    Object.assign(contest, await runServer(database), { database });
  });
  after(() => contest.stop());
  return contest;
}
