import type { Board, Database, StoredRun } from '../database/tables.js';

export const codesLeft = (board: Board): number => board.codes_loaded - board.codes_given;

export const hasRunOut = (board: Board): boolean => board.prize_score !== null && !codesLeft(board);

/** Gives the board's next code. The board must be locked, and have one left. */
export async function giveCode(
  transaction: Database,
  board: Board,
  { id, player }: Pick<StoredRun, 'id' | 'player'>,
): Promise<string> {
  const position = board.codes_given + 1;
  await transaction
    .updateTable('boards')
    .set({ codes_given: position })
    .where('name', '=', board.name)
    .execute();
  const { code } = await transaction
    .updateTable('prize_codes')
    .set({ player, run: id })
    .where((where) => where.and({ board: board.name, position }))
    .returning('code')
    .executeTakeFirstOrThrow();
  return code;
}

export async function noteMissedPrize(transaction: Database, board: string): Promise<void> {
  await transaction
    .updateTable('boards')
    .set((column) => ({ prizes_missed: column('prizes_missed', '+', 1) }))
    .where('name', '=', board)
    .execute();
}
