// Fills a database far faster than a server could.
import { botRun } from 'arcade-elements/rules';
import { sql } from 'kysely';
import { dayOf, spanOf, UTC } from '../src/server/calendar.js';
import { digest, firstIdAt } from '../src/server/codes.js';
import { BUCKET_BITS, placeOf } from '../src/server/store/tallies.js';

export const BOARD = 'vector-rocks';
export const [TOKEN, REPLAY] = ['token', 'stored'];
const RUNS_A_QUERY = 50_000;

/** The id of one of `stored` runs, far from that of the turn before. */
export const someRun = (turn, stored) => `aaaaaaaaaaaa${10_000_001 + ((turn * 104_729) % stored)}`;

const number = (value) => sql.raw(`cast(${value} as bigint)`);
const text = sql.lit;

async function storeSome(db, first, last) {
  const { replay } = botRun(BOARD, { seed: 'bench', maxTicks: 3600 });
  await sql`insert into runs (id, board, player, token_digest, seed, opened_at, status, leased_until, replay_digest,
      name, score, ticks, place, arrival, day, finished_at, claim, replay)
    with recursive counted(n) as (select ${number(first)} union all select n + 1 from counted where n < ${number(last)}),
      made as (select n, (n * 7919) % 5003 * 10 as score, 600 + (n * 104729) % 17389 as ticks from counted)
    select 'aaaaaaaaaaaa' || (10000000 + n), ${text(BOARD)}, 'player' || n, ${text(digest(TOKEN))}, 'seed', 0, 'accepted', 0,
      ${text(digest(REPLAY))}, 'Name ' || n, score, ticks, ${number(placeOf(0, 0))} - score * ${number(placeOf(0, 0) - placeOf(1, 0))} + ticks,
      n, 0, 0, 'claim' || n, ${text(replay)} from made`.execute(db);
  await sql`insert into bests (board, span, player, place, arrival, run) select board, 'all', player, place, arrival, id
    from runs where board = ${BOARD} and arrival >= ${first}`.execute(db);
  await sql`insert into player_names (player, name, folded, run, since) select player, name, lower(name), id, arrival
    from runs where board = ${BOARD} and arrival >= ${first}`.execute(db);
}

/** Runs `first` to `last`, each of another player, so that the board is as long as it can be. */
export async function storeRuns(db, first, last) {
  for (let at = first; at <= last; at += RUNS_A_QUERY)
    await storeSome(db, at, Math.min(at + RUNS_A_QUERY - 1, last));
  await sql`update boards set revision = ${last} where name = ${BOARD}`.execute(db);
  await tallyAgain(db, 'all');
}

async function tallyAgain(db, span) {
  const ofSpan = sql`where board = ${text(BOARD)} and span = ${text(span)}`;
  await sql`delete from tallies ${ofSpan}`.execute(db);
  for (const bits of BUCKET_BITS) {
    await sql`insert into tallies (board, span, bits, bucket, players) select ${text(BOARD)}, ${text(span)}, ${number(bits)},
      place / ${number(2 ** bits)}, count(*) from bests ${ofSpan} group by 4`.execute(db);
  }
}

/** Gives the first `count` runs all that a contest adds, so that no admin page has an empty table to read. */
export async function storeContest(db, count) {
  const [now, today] = [Date.now(), dayOf(Date.now(), UTC)];
  const runs = (last) => sql`from runs where board = ${text(BOARD)} and arrival <= ${number(last)}`;
  const hour = text(firstIdAt(now - 3_600_000));
  const spans = ['day', 'week'].map((period) => spanOf(period, today).key);
  const statements = [
    ...spans.map(
      (span) => sql`insert into bests (board, span, player, place, arrival, run)
        select board, ${text(span)}, player, place, arrival, id ${runs(count)}`,
    ),
    sql`insert into run_counts (board, day, runs) select board, ${number(today + 1)} - arrival, 2740 ${runs(365)}`,
    sql`insert into prize_codes (code, board, position, player, run)
      select 'code' || arrival, board, arrival, player, id ${runs(count)}`,
    sql`update boards set prize_score = 1, codes_loaded = ${count}, codes_given = ${count} where name = ${BOARD}`,
    sql`update runs set missed_prize = 1 where board = ${BOARD} and arrival between ${count + 1} and ${count + 1000}`,
    sql`insert into name_reviews (name, verdict, run, at) select name, 'waiting', id, arrival ${runs(count)}`,
    sql`insert into players (player, given_name) select player, 'Renamed ' || arrival ${runs(count / 100)}`,
    sql`insert into players (player, banned_at) select 'banned' || arrival, arrival ${runs(count / 100)}`,
    sql`insert into audit_log (id, at, actor, deed)
      select ${hour} || id, ${number(now)}, 'Olive', 'approved ' || name ${runs(count)}`,
    sql`insert into deliveries (id, webhook, event, body, player, created_at, attempts, outcome)
      select ${hour} || id, (select min(id) from webhooks), 'score.accepted', '{"text":"' || name || ' scored."}',
      player, ${number(now)}, 1, 'HTTP 200' ${runs(count)}`,
  ];
  for (const statement of statements) await statement.execute(db);
  for (const span of spans) await tallyAgain(db, span);
}

/** Leaves nothing for the database to do in the background. */
export async function settle(db, kind) {
  await sql.raw(kind === 'SQLite' ? 'pragma wal_checkpoint(truncate)' : 'vacuum analyze').execute(db);
  if (kind !== 'SQLite') await sql`checkpoint`.execute(db);
}
