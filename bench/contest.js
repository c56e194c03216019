import { openDatabase } from '../src/server/database/open.js';
import { OUR_GAMES } from '../src/server/games/games.js';
import { editBoard } from '../src/server/manage/boards.js';
import { addPrize } from '../src/server/manage/prizes.js';
import { addWebhook } from '../src/server/manage/webhooks.js';
import { adminPages, signedIn } from '../test/support/admin.js';
import { receiverFor } from '../test/support/receiver.js';
import { signToken, spawnServer, until } from '../test/support/score-server.js';
import { median } from './figures.js';
import { addMinuteBoards, expectOk, onEachDatabase, sendAll, timeCalls } from './load.js';
import { BOARD, settle, someRun, storeContest, storeRuns } from './stored-runs.js';

const STORED = 1_000_000;
const ROUNDS = 7;
const RUNS_A_ROUND = 500;
const MAX_MS = 20;
const LEAST_PERCENT = 80;

/** At its most costly: every run wins a code, and so causes two webhooks. */
async function makeContests(desk, boards, url) {
  for (const { board } of boards) {
    await editBoard(desk, board, { signedIn: true, tries: '3', zone: 'Europe/Paris' });
    const codes = Array.from({ length: RUNS_A_ROUND * (ROUNDS + 1) }, (_, at) => `${board}-${at}`);
    await addPrize(desk, board, { score: '0', codes: Buffer.from(codes.join('\n')) });
    await addWebhook(desk, { url, board });
  }
}

let players = 0;

/** Opens runs and hands them in, each for a new player. Only the minute that they take to play is not timed. */
async function submitsASecond(server, db, boards, identify) {
  const plans = [];
  for (let at = 0; at < RUNS_A_ROUND; at++)
    plans.push({ ...boards[at % boards.length], who: await identify(`person-${++players}`) });
  const runs = [];
  let ms = -performance.now();
  await sendAll(plans, async ({ board, replay, who }) => {
    const { json } = await expectOk(server.call('POST', '/v1/runs', { board, ...who }));
    runs.push({ ...json, replay });
  });
  ms += performance.now();
  const opened = db.updateTable('runs').where(
    'id',
    'in',
    runs.map(({ id }) => id),
  );
  await opened.set((column) => ({ opened_at: column('opened_at', '-', 60_000) })).execute();
  ms -= performance.now();
  await sendAll(runs, (run) => expectOk(server.finish(run)));
  ms += performance.now();
  const unsent = db.selectFrom('deliveries').select('id').where('due_at', 'is not', null).limit(1);
  await until(async () => !(await unsent.executeTakeFirst()));
  return (RUNS_A_ROUND * 1000) / ms;
}

/** In turns, since a shared machine's speed drifts. The first round only warms the server. */
async function compareSubmits(server, db, boards) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const plain = await submitsASecond(server, db, boards.plain, (playerId) => ({ playerId }));
    const contest = await submitsASecond(server, db, boards.contest, async (sub) => ({
      playerToken: await signToken({ sub, name: 'Ada' }),
    }));
    if (round) rounds.push({ plain, contest, percent: (100 * contest) / plain });
  }
  const middle = (figure) => Math.round(median(rounds.map((round) => round[figure])));
  return { plain: middle('plain'), contest: middle('contest'), percent: middle('percent') };
}

async function timePages(server, desk) {
  const admin = await signedIn({ url: server.url, desk });
  const pagesAt = (turn) => adminPages({ board: BOARD, run: someRun(turn, STORED / 10), name: 'name 5' });
  const label = (address) =>
    `/admin/${address.replaceAll(someRun(0, 1), '…').replace(`board=${BOARD}`, '…')}`;
  return timeCalls({
    'the top ten': () => server.get(`/v1/boards/${BOARD}/scores`),
    'the top ten, a rank and its neighbours': (turn) =>
      server.get(`/v1/boards/${BOARD}/scores?around=${someRun(turn, STORED)}`),
    ...Object.fromEntries(
      pagesAt(0).map((address, at) => [label(address), (turn) => admin.get(pagesAt(turn)[at])]),
    ),
  });
}

async function measure(kind, database) {
  const db = await openDatabase(database);
  const desk = { db, games: OUR_GAMES, actor: 'the benchmark', now: Date.now };
  const endings = [() => db.destroy()];
  try {
    const receiver = await receiverFor({ after: (end) => endings.push(end) });
    const boards = {
      plain: await addMinuteBoards(db, 'plain'),
      contest: await addMinuteBoards(db, 'contest'),
    };
    await makeContests(desk, boards.contest, receiver.url);
    await storeRuns(db, 1, STORED);
    await storeContest(db, STORED / 10);
    await settle(db, kind);
    const server = await spawnServer(database, '--rate-limit', '0');
    endings.push(server.stop);
    const times = await timePages(server, desk);
    const submits = await compareSubmits(server, db, boards);
    const wins = receiver.requests.filter(({ event }) => event.type === 'prize.won').length;
    if (wins !== RUNS_A_ROUND * (ROUNDS + 1)) throw new Error(`The webhooks told of ${wins} prizes.`);
    return { times, submits };
  } finally {
    for (const end of endings.reverse()) await end();
  }
}

export async function contest() {
  const [rows, broken] = [{}, []];
  await onEachDatabase(async (kind, database) => {
    const { times, submits } = await measure(kind, database);
    const figures = {
      ...times,
      'submits a second, plain': submits.plain,
      'submits a second, in a contest': submits.contest,
      'per cent kept': submits.percent,
    };
    for (const [name, figure] of Object.entries(figures)) rows[name] = { ...rows[name], [kind]: figure };
    for (const [name, ms] of Object.entries(times))
      if (ms >= MAX_MS) broken.push(`${name} takes ${ms} ms on ${kind}`);
    if (submits.percent < LEAST_PERCENT)
      broken.push(`a contest keeps ${submits.percent}% of the submits on ${kind}`);
  });
  return { title: 'A contest among 1,000,000 runs: ms at the 95th percentile, and submits', rows, broken };
}
