// What the sections on the score server share.
import { findPostgres, SKIPPED_POSTGRES, startPostgres } from '../scripts/postgres.js';
import { GAMES } from '../src/catalogue.js';
import { addBoard } from '../src/server/store/boards.js';
import { startSqlite } from '../test/support/databases.js';
import { percentile, rounded } from './figures.js';
import { runOfLength } from './scenarios.js';

const SENDERS = 8;
const READS = 300;

/** Calls `measure` with the kind and the address of a new database of each kind. */
export async function onEachDatabase(measure) {
  if (!findPostgres()) console.log(SKIPPED_POSTGRES);
  for (const [kind, start] of [
    ['SQLite', startSqlite],
    ...(findPostgres() ? [['PostgreSQL', startPostgres]] : []),
  ]) {
    const engine = await start();
    await measure(kind, engine.newDatabase()).finally(engine.remove);
  }
}

/** A board for each game with one seed, so that one replay of a minute serves any number of runs. */
export async function addMinuteBoards(db, prefix) {
  const boards = [];
  for (const { rules } of GAMES) {
    const { seed, options, replay } = runOfLength(rules.tag, 3600);
    boards.push({ board: `${prefix}-${rules.tag}`, seed, replay });
    await addBoard(db, { name: boards.at(-1).board, rules, seed, options });
  }
  return boards;
}

export async function expectOk(answering) {
  const answer = await answering;
  if (answer.status >= 300) throw new Error(`The server answered ${answer.status} ${answer.text}`);
  return answer;
}

/** Has several callers send each of `items`, until none is left in it. */
export async function sendAll(items, send) {
  const sender = async () => {
    while (items.length) await send(items.pop());
  };
  await Promise.all(Array.from({ length: SENDERS }, sender));
}

/** Makes the calls in turn, many times, and gives each one's ms at the 95th percentile. A call is given its turn. */
export async function timeCalls(calls) {
  const times = Object.fromEntries(Object.keys(calls).map((name) => [name, []]));
  for (let turn = 0; turn < READS; turn++) {
    for (const [name, call] of Object.entries(calls)) {
      const began = performance.now();
      await expectOk(call(turn));
      times[name].push(performance.now() - began);
    }
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, each]) => [name, rounded(percentile(each, 0.95))]),
  );
}
