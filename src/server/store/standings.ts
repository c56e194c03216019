import { PERIODS } from '../../scores/protocol.js';
import { type Span, spanOf } from '../calendar.js';
import type { Best, Database, FinishedRun } from '../database/tables.js';
import { moderationOf } from './players.js';
import { rankOf, tally } from './tallies.js';

type Entrant = Pick<FinishedRun, 'id' | 'board' | 'player' | 'place' | 'arrival' | 'day'>;

const spansOf = (day: number): Span[] => PERIODS.map((period) => spanOf(period, day));

const bestFrom = ({ id, board, player, place, arrival }: Entrant, span: string): Best => ({
  board,
  span,
  player,
  place,
  arrival,
  run: id,
});

async function replaceBests(transaction: Database, lost: Best[], gained: Best[]): Promise<void> {
  if (lost.length) {
    const [{ player, board }] = lost;
    const spans = lost.map(({ span }) => span);
    await transaction
      .deleteFrom('bests')
      .where('player', '=', player)
      .where('board', '=', board)
      .where('span', 'in', spans)
      .execute();
  }
  if (gained.length) await transaction.insertInto('bests').values(gained).execute();
  await tally(transaction, lost, -1);
  await tally(transaction, gained, 1);
}

export function bestsOf(db: Database, board: string, player: string, spans?: string[]): Promise<Best[]> {
  const all = db.selectFrom('bests').selectAll().where('player', '=', player).where('board', '=', board);
  return (spans ? all.where('span', 'in', spans) : all).execute();
}

/** Enters a run wherever it beats its player's best. The board must be locked. */
export async function enter(transaction: Database, run: Entrant): Promise<void> {
  const spans = spansOf(run.day).map(({ key }) => key);
  const held = await bestsOf(transaction, run.board, run.player, spans);
  const beaten = held.filter(({ place }) => run.place < place);
  const won = spans.filter((key) => !held.some(({ span, place }) => span === key && place <= run.place));
  await replaceBests(
    transaction,
    beaten,
    won.map((span) => bestFrom(run, span)),
  );
}

/** Works out a player's bests afresh, once some of their runs have gone or come back. The board must be locked. */
export async function restand(transaction: Database, board: string, player: string): Promise<void> {
  const runs = await transaction
    .selectFrom('runs')
    .select(['id', 'board', 'player', 'place', 'arrival', 'day'])
    .where('player', '=', player)
    .where('board', '=', board)
    .where('status', '=', 'accepted')
    .orderBy('place', 'desc')
    .orderBy('arrival', 'desc')
    .$castTo<Entrant>()
    .execute();
  const isBanned = (await moderationOf(transaction, player)).banned_at !== null;
  const bests = new Map(
    (isBanned ? [] : runs).flatMap((run) => spansOf(run.day).map(({ key }) => [key, bestFrom(run, key)])),
  );
  for (const best of await bestsOf(transaction, board, player)) await replaceBests(transaction, [best], []);
  for (const best of bests.values()) await replaceBests(transaction, [], [best]);
}

/** Where a player stands, and by which run. */
export async function standingOf(
  db: Database,
  board: string,
  player: string,
  span = 'all',
): Promise<{ rank: number; run: string } | null> {
  const best = (await bestsOf(db, board, player, [span])).at(0);
  return best ? { rank: await rankOf(db, best), run: best.run } : null;
}

/** The run by which a player stands in the all-time table. */
export function bestRunOf(
  db: Database,
  board: string,
  player: string,
): Promise<Pick<FinishedRun, 'id' | 'score' | 'claim'> | undefined> {
  return db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.id', 'bests.run')
    .select(['id', 'score', 'claim'])
    .where((where) => where.and({ 'bests.player': player, 'bests.board': board, span: 'all' }))
    .$castTo<FinishedRun>()
    .executeTakeFirst();
}

export function leaderOf(db: Database, board: string): Promise<Best | undefined> {
  return db
    .selectFrom('bests')
    .selectAll()
    .where((where) => where.and({ board, span: 'all' }))
    .orderBy('place')
    .orderBy('arrival')
    .limit(1)
    .executeTakeFirst();
}
