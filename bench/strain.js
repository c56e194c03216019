import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { findGame } from '../src/catalogue.js';
import { openDatabase } from '../src/server/database/open.js';
import { addBoard } from '../src/server/store/boards.js';
import { startSqlite } from '../test/support/databases.js';
import { openOldRuns, twoHourRun } from '../test/support/long-runs.js';
import { PILE_OF_ACCENTS, spawnServer } from '../test/support/score-server.js';
import { stallUpload } from '../test/support/stalled-uploads.js';
import { median, percentile, rounded } from './figures.js';
import { runOfLength } from './scenarios.js';

const SAMPLES = 60;
const SAMPLES_A_FLOOD = 20;
const FLOOD_RUNS = 115;
const MAX_SLOWDOWN = 3;
const UPLOADS = 1000;
const UPLOAD_BYTES = 520_000;

/** A board on which one replay serves any number of runs. */
async function planFor(db, board, { game, seed, options, replay }) {
  await addBoard(db, { name: board, rules: findGame(game).rules, seed, options });
  return { board, seed, replay };
}

async function timeAnswer(asking, wantedStatus) {
  const began = performance.now();
  const { status, text } = await asking();
  if (status !== wantedStatus) throw new Error(`The server answered ${status} ${text}`);
  return performance.now() - began;
}

async function timeEach(items, time) {
  const times = [];
  for (const item of items) times.push(await time(item));
  return times;
}

const timeSubmits = (server, runs) => timeEach(runs, (run) => timeAnswer(() => server.finish(run), 200));

/** Short runs, timed from a flood's first answer for as long as most of it still waits. */
async function timeUnderFlood(server, db, shortPlan, longPlan) {
  const times = [];
  while (times.length < SAMPLES) {
    const flood = await openOldRuns(db, Array(FLOOD_RUNS).fill({ ...longPlan, player: 'flood' }));
    const shorts = await openOldRuns(db, Array(SAMPLES_A_FLOOD).fill(shortPlan));
    let [verified, turnedAway] = [0, 0];
    const sending = flood.map(async (run) =>
      (await server.finish(run)).status === 200 ? verified++ : turnedAway++,
    );
    while (!verified && !turnedAway) await sleep(1);
    const before = times.length;
    for (const run of shorts)
      if (verified < FLOOD_RUNS / 2) times.push(...(await timeSubmits(server, [run])));
    await Promise.all(sending);
    if (times.length === before) throw new Error('The flood was over before a short run was timed.');
  }
  return times;
}

const residentMegabytes = ({ pid }) =>
  Math.round(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000);

/** Each comes from an address of its own, so that only the cap on all of them stops it. */
async function stallUploads(server) {
  const idle = residentMegabytes(server);
  let refused = 0;
  const uploads = Array.from({ length: UPLOADS }, (_, at) =>
    stallUpload(server.url, UPLOAD_BYTES, { 'x-forwarded-for': `10.0.${at >> 8}.${at & 255}` }),
  );
  for (const { answer } of uploads) answer.then(() => refused++);
  await Promise.all(uploads.map(({ sent }) => sent));
  await sleep(3000);
  const figures = { 'MB before': idle, 'MB after': residentMegabytes(server), refused };
  for (const { hangUp } of uploads) hangUp();
  return figures;
}

async function measure(server, db) {
  const uploads = await stallUploads(server);
  const short = await planFor(db, 'short', runOfLength('vector-rocks', 3600));
  const floods = {
    'idle 2-hour runs': await planFor(db, 'idle', twoHourRun('bench')),
    'busy 10-minute runs': await planFor(db, 'busy', runOfLength('space-probe', 36_000)),
  };
  const shortRuns = () => openOldRuns(db, Array(SAMPLES).fill(short));
  const row = (times) => ({
    'median ms': rounded(median(times)),
    'p95 ms': rounded(percentile(times, 0.95)),
  });
  await timeSubmits(server, await shortRuns());
  const alone = await timeSubmits(server, await shortRuns());
  const refusals = await timeEach(await shortRuns(), ({ id, token, replay }) => {
    // Made before the clock starts, since that is the caller's work.
    const body = Buffer.from(JSON.stringify({ token, replay, name: PILE_OF_ACCENTS }));
    return timeAnswer(() => server.call('PUT', `/v1/runs/${id}`, body), 422);
  });
  const rows = { 'A one-minute run': row(alone), 'A name of 500 kB, refused': row(refusals) };
  const broken = [];
  for (const [kind, plan] of Object.entries(floods)) {
    const times = await timeUnderFlood(server, db, short, plan);
    rows[`A one-minute run behind ${FLOOD_RUNS} ${kind}`] = row(times);
    if (median(times) > MAX_SLOWDOWN * median(alone)) broken.push(`a short run behind ${kind}`);
  }
  return { rows: { ...rows, [`${UPLOADS} stalled uploads`]: uploads }, broken };
}

export async function strain() {
  const { newDatabase, remove } = startSqlite();
  const database = newDatabase();
  const server = await spawnServer(database, '--rate-limit', '0', '--trust-proxy');
  const db = await openDatabase(database);
  try {
    return { title: 'The score server under strain, on SQLite', ...(await measure(server, db)) };
  } finally {
    await Promise.all([server.stop(), db.destroy()]);
    remove();
  }
}
