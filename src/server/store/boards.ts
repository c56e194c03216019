import { standardBoard } from '../../core/boards.js';
import { modesIn } from '../../core/modes.js';
import type { Options } from '../../core/options.js';
import type { Rules } from '../../core/rules.js';
import { completeOptions } from '../../core/run.js';
import { recordedOptions, versionOf } from '../../core/versions.js';
import { ALL_RULES } from '../../catalogue.js';
import type { PublicBoard } from '../../scores/protocol.js';
import { isoTime } from '../calendar.js';
import type { Board, Database } from '../database/tables.js';
import { Refusal } from '../refusal.js';

export const BOARD_NAME = /^[a-z0-9][a-z0-9._-]{0,63}$/;
const MAX_TYPED_LENGTH = 256;

export interface BoardPlan {
  name: string;
  rules: Rules;
  options?: Partial<Options>;
  /** `fresh`, `daily`, or the seed of every run. */
  seed?: string;
  opensAt?: number;
  closesAt?: number;
}

/** Returns false if the name is taken. */
export async function addBoard(db: Database, plan: BoardPlan): Promise<boolean> {
  const { name, rules, seed = 'fresh', opensAt, closesAt } = plan;
  const options = recordedOptions(rules.options, completeOptions(rules, plan.options));
  const kind = (['fresh', 'daily'] as const).find((word) => word === seed.toLowerCase()) ?? 'fixed';
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('boards')
    .values({
      name,
      game: rules.tag,
      rules_version: versionOf(rules.options, options),
      options: JSON.stringify(options),
      seed_kind: kind,
      seed: kind === 'fixed' ? seed : null,
      opens_at: opensAt ?? null,
      closes_at: closesAt ?? null,
      revision: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

/** One for each mode of each game. An owner's board that already has the name is left as it is. */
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

export async function closeBoard(db: Database, name: string, at: number): Promise<void> {
  await db.updateTable('boards').set({ closes_at: at }).where('name', '=', name).execute();
}

/** Holds a board's standings until the transaction ends. Returns a number that is higher each time. */
export async function lockBoard(transaction: Database, name: string): Promise<number> {
  const { revision } = await transaction
    .updateTable('boards')
    .set((column) => ({ revision: column('revision', '+', 1) }))
    .where('name', '=', name)
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

export function boardsWithSeed(db: Database, game: string, seed: string): Promise<Board[]> {
  return db.selectFrom('boards').selectAll().where('game', '=', game).where('seed', '=', seed).execute();
}

export const optionsOf = (board: Board): Options => JSON.parse(board.options) as Options;

export function publicBoard(board: Board): PublicBoard {
  return {
    name: board.name,
    game: board.game,
    rulesVersion: board.rules_version,
    options: optionsOf(board),
    seedKind: board.seed_kind,
    opensAt: board.opens_at === null ? null : isoTime(board.opens_at),
    closesAt: board.closes_at === null ? null : isoTime(board.closes_at),
  };
}
