import { standardBoard } from '../../core/boards.js';
import { modesIn } from '../../core/modes.js';
import type { Options } from '../../core/options.js';
import { completeOptions } from '../../core/run.js';
import { recordedOptions, versionOf } from '../../core/versions.js';
import { ALL_RULES } from '../../catalogue.js';
import type { Phase, PublicBoard } from '../../scores/protocol.js';
import { dayOf, isoTime, spanOf, startOfDay } from '../calendar.js';
import type { Board, Database } from '../database/tables.js';
import type { Outline } from '../games/messages.js';
import { Refusal } from '../refusal.js';
import { codesLeft } from './prizes.js';

export const BOARD_NAME = /^[a-z0-9][a-z0-9._-]{0,63}$/;
const MAX_TYPED_LENGTH = 256;

export interface BoardPlan {
  name: string;
  rules: Outline;
  options?: Partial<Options>;
  /** `fresh`, `daily`, or the seed of every run. */
  seed?: string;
  opensAt?: number;
  closesAt?: number;
}

export function rulesColumns(
  rules: Outline,
  given?: Partial<Options>,
): Pick<Board, 'game' | 'rules_version' | 'options'> {
  const options = recordedOptions(rules.options, completeOptions(rules, given));
  return {
    game: rules.tag,
    rules_version: versionOf(rules.options, options),
    options: JSON.stringify(options),
  };
}

export function seedColumns(seed: string): Pick<Board, 'seed_kind' | 'seed'> {
  const kind = (['fresh', 'daily'] as const).find((word) => word === seed.toLowerCase()) ?? 'fixed';
  return { seed_kind: kind, seed: kind === 'fixed' ? seed : null };
}

/** Returns false if the name is taken. */
export async function addBoard(db: Database, plan: BoardPlan): Promise<boolean> {
  const { name, rules, options, seed = 'fresh', opensAt, closesAt } = plan;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('boards')
    .values({
      name,
      ...rulesColumns(rules, options),
      ...seedColumns(seed),
      opens_at: opensAt ?? null,
      closes_at: closesAt ?? null,
      revision: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

/** One for each mode of each of our games. An owner's board that already has the name is left as it is. */
export async function addStandardBoards(db: Database): Promise<void> {
  for (const rules of ALL_RULES)
    for (const mode of modesIn(rules.options))
      await addBoard(db, { name: standardBoard(rules.tag, mode), rules, options: { mode } });
}

export const isStandard = (board: Board): boolean =>
  board.name === standardBoard(board.game, optionsOf(board).mode);

export function listBoards(db: Database): Promise<Board[]> {
  return db.selectFrom('boards').selectAll().orderBy('name').execute();
}

export async function findBoard(db: Database, typed: string): Promise<Board> {
  const name = typed.slice(0, MAX_TYPED_LENGTH).trim().toLowerCase();
  const board =
    typed.length <= MAX_TYPED_LENGTH &&
    BOARD_NAME.test(name) &&
    (await db.selectFrom('boards').selectAll().where('name', '=', name).executeTakeFirst());
  if (!board) throw new Refusal('unknown-board', `There is no board ${JSON.stringify(name.slice(0, 64))}.`);
  return board;
}

export function changeBoard(db: Database, name: string, change: Partial<Board>): Promise<Board> {
  return db
    .updateTable('boards')
    .set(change)
    .where('name', '=', name)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Holds a board's standings and codes until the transaction ends. Its `revision` is higher each time. */
export function lockBoard(transaction: Database, name: string): Promise<Board> {
  return transaction
    .updateTable('boards')
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('name', '=', name)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function boardsWithSeed(db: Database, game: string, seed: string): Promise<Board[]> {
  return db.selectFrom('boards').selectAll().where('game', '=', game).where('seed', '=', seed).execute();
}

export const optionsOf = (board: Board): Options => JSON.parse(board.options) as Options;

export const hasClosed = ({ closes_at: closesAt }: Board, now: number): boolean =>
  now >= (closesAt ?? Infinity);

export function phaseAt(board: Board, now: number): Phase {
  if (hasClosed(board, now)) return 'closed';
  return now < (board.opens_at ?? 0) ? 'upcoming' : 'open';
}

export function publicBoard(board: Board, now: number): PublicBoard {
  const { title, zone, tries, page } = board;
  const today = dayOf(now, zone);
  return {
    name: board.name,
    game: board.game,
    rulesVersion: board.rules_version,
    options: optionsOf(board),
    seedKind: board.seed_kind,
    opensAt: board.opens_at === null ? null : isoTime(board.opens_at),
    closesAt: board.closes_at === null ? null : isoTime(board.closes_at),
    title,
    phase: phaseAt(board, now),
    zone,
    nextDayAt: isoTime(startOfDay(today + 1, zone)),
    nextWeekAt: isoTime(startOfDay(spanOf('week', today).lastDay + 1, zone)),
    signedIn: !!board.signed_in,
    tries,
    page,
    prizeScore: codesLeft(board) ? board.prize_score : null,
  };
}
