import { sql } from 'kysely';
import { dayOf, UTC } from '../calendar.js';
import type { Database } from '../database/tables.js';

interface PlayersDay {
  board: string;
  player: string;
  day: number;
}

/** Returns how many are now used, or 0 if none was left. It is one statement, so servers can't both take the last. */
export async function useTry(db: Database, today: PlayersDay, limit: number): Promise<number> {
  const counted = await db
    .insertInto('tries')
    .values({ ...today, used: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'board', 'day'])
        .doUpdateSet({ used: sql`tries.used + 1` })
        .where('tries.used', '<', limit),
    )
    .returning('used')
    .executeTakeFirst();
  return counted?.used ?? 0;
}

export async function triesUsed(db: Database, today: PlayersDay): Promise<number> {
  const found = await db
    .selectFrom('tries')
    .select('used')
    .where((where) => where.and(today))
    .executeTakeFirst();
  return found?.used ?? 0;
}

/** Yesterday in UTC may still be today in a board's zone. */
export async function sweepTries(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('tries')
    .where('day', '<', dayOf(now, UTC) - 1)
    .execute();
}
