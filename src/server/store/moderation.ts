// Each of these changes the standings, so the boards that it touches must be locked.
import type { Database, FinishedRun } from '../database/tables.js';
import { foldName } from '../fold-name.js';
import { boardsOf, setModeration } from './players.js';
import { restand } from './standings.js';

/** Hides a run, or shows it again. With `wholePlayer`, all of its player's runs on that board. Returns how many changed. */
export async function setHidden(
  transaction: Database,
  { id, board, player }: Pick<FinishedRun, 'id' | 'board' | 'player'>,
  hidden: boolean,
  wholePlayer: boolean,
): Promise<number> {
  const { numUpdatedRows } = await transaction
    .updateTable('runs')
    .set({ status: hidden ? 'hidden' : 'accepted' })
    .where('status', '=', hidden ? 'accepted' : 'hidden')
    .where((where) => (wholePlayer ? where.and({ player, board }) : where.and({ id })))
    .executeTakeFirstOrThrow();
  await restand(transaction, board, player);
  return Number(numUpdatedRows);
}

/** Their runs stay as they are, so that lifting the ban leaves hidden what was hidden. */
export async function setBanned(transaction: Database, player: string, at: number | null): Promise<void> {
  await setModeration(transaction, player, { banned_at: at });
  for (const board of await boardsOf(transaction, player)) await restand(transaction, board, player);
}

/** A verdict on a name is kept for as long as someone else has that name, and then points to their run. */
async function forgetNames(transaction: Database, player: string): Promise<void> {
  const names = await transaction
    .deleteFrom('player_names')
    .where('player', '=', player)
    .returning('name')
    .execute();
  for (const { name } of names) {
    const namesake = await transaction
      .selectFrom('player_names')
      .select('run')
      .where((where) => where.and({ folded: foldName(name), name }))
      .limit(1)
      .executeTakeFirst();
    if (namesake)
      await transaction.updateTable('name_reviews').set(namesake).where('name', '=', name).execute();
    else await transaction.deleteFrom('name_reviews').where('name', '=', name).execute();
  }
}

/** Deletes all that is stored about a player. Returns how many runs that was. */
export async function forgetPlayer(transaction: Database, player: string): Promise<number> {
  const boards = await boardsOf(transaction, player);
  const { numDeletedRows } = await transaction
    .deleteFrom('runs')
    .where('player', '=', player)
    .executeTakeFirstOrThrow();
  for (const board of boards) await restand(transaction, board, player);
  await forgetNames(transaction, player);
  for (const table of ['players', 'tries', 'deliveries'] as const)
    await transaction.deleteFrom(table).where('player', '=', player).execute();
  await transaction
    .updateTable('prize_codes')
    .set({ player: null, run: null })
    .where('player', '=', player)
    .execute();
  await transaction
    .updateTable('audit_log')
    .set({ player: null, deed: 'moderated a player who has since been erased' })
    .where('player', '=', player)
    .execute();
  return Number(numDeletedRows);
}
