import { sql } from 'kysely';
import type { Board, Database, FinishedRun } from '../database/tables.js';
import { mistake } from '../refusal.js';
import { changeBoard } from '../store/boards.js';
import { codesLeft } from '../store/prizes.js';
import { counted } from '../wording.js';
import { withBoard } from './boards.js';
import { type Cell, readCodes, type Skipped } from './codes-file.js';
import { type Desk, record } from './desk.js';
import { readSetting } from './typed.js';

const CODES_A_QUERY = 2000;
const LATEST_MISSES = 200;

const readScore = (typed: string): number =>
  readSetting('The score that wins', { default: null, min: 0, max: 1_000_000_000 }, typed);

export interface PrizeFields {
  /** It may be left out, or empty, where the board has a prize and only gains codes. */
  score?: string;
  /** The file's bytes. */
  codes: Buffer;
  /** Its heading or number, where the file has several. */
  column?: string;
}

export interface Loading {
  board: Board;
  taken: number;
  skipped: Skipped[];
}

function scoreFor(board: Board, typed = ''): number {
  const score = typed.trim() ? readScore(typed) : board.prize_score;
  if (score === null) throw mistake('Give the score that wins a code.');
  if (score === (board.prize_score ?? score)) return score;
  throw mistake(
    `A board has one prize, and this one’s is won at ${board.prize_score}. Add codes at that score, or change the score first.`,
  );
}

/** A code is known on every board, so that one file loaded twice can't give it to two players. */
async function storeNew(db: Database, board: Board, codes: Cell[]): Promise<Omit<Loading, 'board'>> {
  let taken = 0;
  const skipped: Skipped[] = [];
  for (let first = 0; first < codes.length; first += CODES_A_QUERY) {
    const some = codes.slice(first, first + CODES_A_QUERY);
    const texts = some.map(({ text }) => text);
    const known = await db
      .selectFrom('prize_codes')
      .select(['code', 'board'])
      .where('code', 'in', texts)
      .execute();
    const boardOf = new Map(known.map((row) => [row.code, row.board]));
    for (const cell of some.filter(({ text }) => boardOf.has(text)))
      skipped.push({ ...cell, reason: `it is already loaded on ${boardOf.get(cell.text)}` });
    const rows = texts
      .filter((code) => !boardOf.has(code))
      .map((code) => ({ code, board: board.name, position: board.codes_loaded + ++taken }));
    if (rows.length) await db.insertInto('prize_codes').values(rows).execute();
  }
  return { taken, skipped };
}

export async function addPrize(desk: Desk, typedName: string, fields: PrizeFields): Promise<Loading> {
  const file = readCodes(fields.codes, fields.column);
  return withBoard(desk, typedName, async (desk, board) => {
    if (!board.signed_in)
      throw mistake(
        `Prizes need a board for signed-in players, since a bot could win every code. Make "${board.name}" signed-in first.`,
      );
    const score = scoreFor(board, fields.score);
    const stored = await storeNew(desk.db, board, file.codes);
    const { taken } = stored;
    const skipped = [...file.skipped, ...stored.skipped].sort((a, b) => a.line - b.line);
    if (!taken) return { board, taken, skipped };
    await record(desk, `loaded ${counted(taken, 'code')} on ${board.name}, won at ${score}`);
    const change = { prize_score: score, codes_loaded: board.codes_loaded + taken, prizes_missed: 0 };
    return { board: await changeBoard(desk.db, board.name, change), taken, skipped };
  });
}

function checkHasPrize({ name, prize_score: score }: Board): void {
  if (score === null) throw mistake(`The board "${name}" has no prize.`);
}

/** Changes the score that wins, for the runs to come. */
export function editPrize(desk: Desk, typedName: string, typedScore: string): Promise<Board> {
  return withBoard(desk, typedName, async (desk, board) => {
    checkHasPrize(board);
    const score = readScore(typedScore);
    await record(desk, `changed the score that wins on ${board.name} to ${score}`);
    return changeBoard(desk.db, board.name, { prize_score: score });
  });
}

/** Withdraws the codes that nobody has won, and returns how many. Winners keep theirs. */
export function removePrize(desk: Desk, typedName: string): Promise<number> {
  return withBoard(desk, typedName, async (desk, board) => {
    checkHasPrize(board);
    const { name, codes_given: given } = board;
    await desk.db.deleteFrom('prize_codes').where('board', '=', name).where('position', '>', given).execute();
    await changeBoard(desk.db, name, { prize_score: null, codes_loaded: given, prizes_missed: 0 });
    await record(desk, `removed the prize of ${name}, and ${counted(codesLeft(board), 'unused code')}`);
    return codesLeft(board);
  });
}

export interface Win {
  position: number;
  code: string;
  /** These are null once the winner is erased. */
  player: string | null;
  run: string | null;
  name: string | null;
  score: number | null;
  finished_at: number | null;
  banned_at: number | null;
}

/** The latest first. `before` is the position of the last of the previous page. */
export function listWins(db: Database, board: Board, limit: number, before = Infinity): Promise<Win[]> {
  const last = Math.min(board.codes_given, before - 1);
  return db
    .selectFrom('prize_codes')
    .leftJoin('runs', 'runs.id', 'prize_codes.run')
    .leftJoin('players', 'players.player', 'prize_codes.player')
    .select(['position', 'code', 'prize_codes.player', 'run', 'name', 'score', 'finished_at', 'banned_at'])
    .where('prize_codes.board', '=', board.name)
    .where((where) => where.between('position', last - limit + 1, last))
    .orderBy('position', 'desc')
    .execute();
}

export type Miss = Pick<FinishedRun, 'id' | 'player' | 'name' | 'score' | 'finished_at'>;

/** Of the latest runs that found no code left, one for each player who still has none. */
export async function listMisses(db: Database, { name: board }: Board): Promise<Miss[]> {
  const latest = db
    .selectFrom('runs')
    .select(['id', 'player', 'name', 'score', 'finished_at', 'arrival'])
    .where('board', '=', board)
    // As a literal, or SQLite would not use the partial index.
    .where('missed_prize', '=', sql.lit(1))
    .orderBy('arrival', 'desc')
    .limit(LATEST_MISSES);
  const misses = await db
    .selectFrom(latest.as('missed'))
    .select(['id', 'player', 'name', 'score', 'finished_at'])
    .select(({ selectFrom }) =>
      selectFrom('prize_codes')
        .select('code')
        .whereRef('player', '=', 'missed.player')
        .where('board', '=', board)
        .as('code'),
    )
    .orderBy('arrival')
    .$castTo<Miss & { code: string | null }>()
    .execute();
  return [...new Map(misses.filter(({ code }) => code === null).map((miss) => [miss.player, miss])).values()];
}
