import { timeIn, UTC } from '../calendar.js';
import type { Board } from '../database/tables.js';
import type { Games } from '../games/games.js';
import { mistake } from '../refusal.js';
import { isSeedSpoilt } from '../seeds.js';
import { BOARD_NAME, changeBoard, findBoard, hasClosed, isStandard, lockBoard } from '../store/boards.js';
import { hasRuns } from '../store/runs.js';
import { quoted } from '../wording.js';
import { type BoardFields, withFields } from './board-fields.js';
import { atomically, type Desk, record } from './desk.js';
import { readTime } from './typed.js';

const BLANK: Omit<Board, 'name'> = {
  ...{ game: '', rules_version: 0, options: '{}', seed_kind: 'fresh', seed: null, zone: UTC },
  ...{ opens_at: null, closes_at: null, title: null, page: null, signed_in: 0, tries: null, review: 0 },
  ...{ prize_score: null, codes_loaded: 0, codes_given: 0, prizes_missed: 0, revision: 0 },
};

/** What each column is called in a message. */
const SETTINGS = {
  game: 'game',
  options: 'options',
  seed_kind: 'seed',
  seed: 'seed',
  zone: 'zone',
  opens_at: 'opening',
  closes_at: 'closing',
  title: 'title',
  page: 'page',
  tries: 'tries',
  signed_in: 'sign-in',
  review: 'review',
} satisfies Partial<Record<keyof Board, string>>;

const MAKE_SCORES_COMPARABLE = ['game', 'options', 'seed', 'zone'];
const MAKE_IT_STANDARD = ['game', 'options', 'seed', 'opening', 'closing'];

function differences(before: Board, after: Board): string[] {
  const columns = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];
  return [...new Set(columns.filter((each) => before[each] !== after[each]).map((each) => SETTINGS[each]))];
}

const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

const alwaysOpen = ({ name }: Board): string => `"${name}" is its game’s own board, which is always open`;

/** A closing time that isn't being set may well be past. */
function checkClosing({ opens_at: opensAt, closes_at: closesAt, zone }: Board, earliest: number): void {
  if (closesAt !== null && closesAt <= Math.max(opensAt ?? 0, earliest))
    throw mistake(`The board would close at ${timeIn(zone, closesAt)}, which is past or before it opens.`);
}

/** Checks a new board without a database, so that a mistake creates none. */
export function planBoard(games: Games, typedName: string, fields: BoardFields, now: number): Board {
  const name = typedName.trim().toLowerCase();
  if (!BOARD_NAME.test(name))
    throw mistake(
      `A board’s name is up to 64 of a-z, 0-9, dot, hyphen and underscore, not ${quoted(typedName)}.`,
    );
  const board = withFields(games, { ...BLANK, name }, { ...fields, game: fields.game ?? '' });
  checkClosing(board, now);
  return board;
}

export function createBoard(desk: Desk, typedName: string, fields: BoardFields): Promise<Board> {
  return atomically(desk, async (desk) => {
    const board = planBoard(desk.games, typedName, fields, desk.now());
    const { numInsertedOrUpdatedRows } = await desk.db
      .insertInto('boards')
      .values(board)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) throw mistake(`There is already a board "${board.name}".`);
    await record(desk, `made the board ${board.name}`);
    return board;
  });
}

/** Gives `work` the board as it stands, which no run or other admin changes meanwhile. */
export async function withBoard<Result>(
  desk: Desk,
  typedName: string,
  work: (desk: Desk, board: Board) => Promise<Result>,
): Promise<Result> {
  const { name } = await findBoard(desk.db, typedName);
  return atomically(desk, async (desk) => work(desk, await lockBoard(desk.db, name)));
}

async function checkEdit({ db, now }: Desk, before: Board, after: Board, changed: string[]): Promise<void> {
  const among = (settings: string[]): string => listed(changed.filter((each) => settings.includes(each)));
  if (isStandard(before) && among(MAKE_IT_STANDARD))
    throw mistake(
      `${alwaysOpen(before)}, so its ${among(MAKE_IT_STANDARD)} can’t change. Add a board for a contest.`,
    );
  const isPlayed = await hasRuns(db, before.name);
  if (isPlayed && among(MAKE_SCORES_COMPARABLE))
    throw mistake(
      `The board has a run, so its ${among(MAKE_SCORES_COMPARABLE)} can’t change: its scores would no longer compare. Add another board.`,
    );
  if (changed.includes('closing') && isPlayed && isSeedSpoilt(before, now()))
    throw mistake('The board has closed, and replays of its seed are public, so it can’t open again now.');
  if (among(['opening', 'closing'])) checkClosing(after, changed.includes('closing') ? now() : 0);
  if (!after.signed_in && after.prize_score !== null)
    throw mistake('The board has prizes, which need signed-in players. Remove the prizes first.');
}

export function editBoard(desk: Desk, typedName: string, fields: BoardFields): Promise<Board> {
  return withBoard(desk, typedName, async (desk, before) => {
    const after = withFields(desk.games, before, fields);
    const changed = differences(before, after);
    if (!changed.length) return before;
    await checkEdit(desk, before, after, changed);
    await record(desk, `changed the ${listed(changed)} of the board ${before.name}`);
    return changeBoard(desk.db, before.name, after);
  });
}

/** Closes it now, or later if `at` says so. A board that has closed is left as it is, and `wasClosed` says so. */
export function closeBoard(
  desk: Desk,
  typedName: string,
  at?: string,
): Promise<{ board: Board; wasClosed: boolean }> {
  return withBoard(desk, typedName, async (desk, board) => {
    const now = desk.now();
    const closesAt = Math.max(at === undefined ? 0 : readTime(at, board.zone), now);
    if (isStandard(board)) throw mistake(`${alwaysOpen(board)}. Add a board for a contest.`);
    if (hasClosed(board, now)) return { board, wasClosed: true };
    await record(desk, `${closesAt > now ? 'changed the closing of' : 'closed'} the board ${board.name}`);
    return { board: await changeBoard(desk.db, board.name, { closes_at: closesAt }), wasClosed: false };
  });
}
