import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { Period } from '../../scores/protocol.js';
import { dayOf, isoTime, type Span, spanOf } from '../calendar.js';
import type { Board, Database, FinishedRun } from '../database/tables.js';
import { idOf, isSignedIn } from '../players.js';
import { findBoard } from '../store/boards.js';
import { type After, readStandings, type Standing } from '../store/rows.js';
import { type Desk, record } from './desk.js';
import { readTime } from './typed.js';

const ROWS_A_QUERY = 1000;
/** The first six are the first release's, and keep their places. */
const COLUMNS = ['rank', 'name', 'score', 'ticks', 'at', 'run', 'player', 'claim', 'prize', 'signedIn'];

export interface SpanFields {
  /** All time if left out, or a day if there is a `date`. */
  period?: Period;
  /** A day within the period, in the board's zone. Today if left out. */
  date?: string;
}

export function spanFrom({ zone }: Board, { period, date }: SpanFields, now: number): Span {
  const day = dayOf(date === undefined ? now : readTime(date, zone), zone);
  return spanOf(period ?? (date === undefined ? 'all' : 'day'), day);
}

type Listed = Pick<
  Standing,
  'id' | 'player' | 'name' | 'given_name' | 'score' | 'ticks' | 'finished_at' | 'claim'
>;

/** The owner sees a name whether or not it is approved. */
function exported(run: Listed, rank: number | null, prize: string | null): object {
  const { id, player, score, ticks, claim } = run;
  const [name, at] = [run.given_name ?? run.name, isoTime(run.finished_at)];
  return {
    rank,
    name,
    score,
    ticks,
    at,
    run: id,
    player: idOf(player),
    claim,
    prize,
    signedIn: isSignedIn(player),
  };
}

/** Each player's best run, with the code that any of their runs won. */
async function* everyBest(db: Database, board: string, { key }: Span): AsyncGenerator<object> {
  for (let after: After | null | undefined; after !== null;) {
    const { rows, next } = await readStandings(db, board, key, ROWS_A_QUERY, after);
    if (!rows.length) return;
    const players = rows.map(({ player }) => player);
    const won = await db
      .selectFrom('prize_codes')
      .select(['player', 'code', 'board'])
      .where('player', 'in', players)
      .execute();
    const prizes = new Map(
      won.filter((each) => each.board === board).map(({ player, code }) => [player, code]),
    );
    yield* rows.map((row) => exported(row, row.rank, prizes.get(row.player) ?? null));
    after = next;
  }
}

/** In the order in which they came, those of hidden and banned players too. A code stands beside the run that won it. */
async function* everyRun(db: Database, board: string, { firstDay, lastDay }: Span): AsyncGenerator<object> {
  for (let after: number | undefined = -1; after !== undefined;) {
    const page: (FinishedRun &
      Listed & { banned_at: number | null; code: string | null; won_by: string | null })[] = await db
      .selectFrom('runs')
      .leftJoin('players', 'players.player', 'runs.player')
      .leftJoin('prize_codes', (join) =>
        join.onRef('prize_codes.player', '=', 'runs.player').onRef('prize_codes.board', '=', 'runs.board'),
      )
      .select([
        'id',
        'runs.player',
        'name',
        'score',
        'ticks',
        'finished_at',
        'claim',
        'status',
        'arrival',
        'day',
      ])
      .select(['given_name', 'banned_at', 'code', 'run as won_by'])
      .where('runs.board', '=', board)
      .where('arrival', '>', after)
      .orderBy('arrival')
      .limit(ROWS_A_QUERY)
      .$castTo<(typeof page)[number]>()
      .execute();
    for (const run of page.filter(({ day }) => day >= firstDay && day <= lastDay))
      yield {
        ...exported(run, null, run.won_by === run.id ? run.code : null),
        status: run.banned_at === null ? run.status : 'banned',
      };
    after = page.at(-1)?.arrival;
  }
}

async function* asJson(rows: AsyncIterable<object>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const row of rows) {
    yield `${separator}\n${JSON.stringify(row)}`;
    separator = ',';
  }
  yield '\n]\n';
}

function asCsv(rows: AsyncIterable<object>, columns: string[]): Readable {
  // Excel needs the mark to read UTF-8, and would run a name that begins with "=". Some locales split cells at ";".
  const csv = stringify({
    bom: true,
    header: true,
    columns,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /;/,
    cast: { boolean: String },
  });
  // Whoever reads `csv` hears of an error.
  return pipeline(rows, csv, () => {});
}

export interface ExportFields extends SpanFields {
  format: 'csv' | 'json';
  /** Every run, and not each player's best. */
  all?: boolean;
}

/** The bytes of a file, which are read from the database as they are taken. */
export async function exportScores(desk: Desk, typedName: string, fields: ExportFields): Promise<Readable> {
  const board = await findBoard(desk.db, typedName);
  const span = spanFrom(board, fields, desk.now());
  await record(desk, `exported the ${fields.all ? 'runs' : 'standings'} of ${board.name}`);
  const rows = (fields.all ? everyRun : everyBest)(desk.db, board.name, span);
  if (fields.format === 'json') return Readable.from(asJson(rows), { objectMode: false });
  return asCsv(rows, fields.all ? [...COLUMNS, 'status'] : COLUMNS);
}
