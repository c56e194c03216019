// Reads a board's tables. standings.ts keeps them.
import { sql } from 'kysely';
import type { Row } from '../../scores/protocol.js';
import { isoTime } from '../calendar.js';
import type { Best, Database, FinishedRun, Flag } from '../database/tables.js';
import { type Naming, shownName } from '../shown-name.js';
import { type Position, rankOf } from './tallies.js';

export type After = Pick<Position, 'place' | 'arrival'>;

/** A row with all that its owner may know. The public sees only `publicRow` of it. */
export interface Standing
  extends
    Naming,
    Pick<FinishedRun, 'id' | 'player' | 'place' | 'arrival' | 'score' | 'ticks' | 'finished_at' | 'claim'> {
  rank: number;
}

export function publicRow(standing: Standing): Row {
  const { rank, score, ticks, finished_at: finishedAt, id } = standing;
  const { name, ...pending } = shownName(standing);
  return { rank, name, score, ticks, at: isoTime(finishedAt), run: id, ...pending };
}

/** In SQLite the column lies behind the replay, so it is read only where it matters. */
const NEEDS_APPROVAL = sql<Flag>`case when verdict = 'waiting' then needs_approval else 0 end`;

/** Up to `limit` rows of one span, and where the next page begins if there is one. */
export async function readStandings(
  db: Database,
  board: string,
  span: string,
  limit: number,
  after?: After,
): Promise<{ rows: Standing[]; next: After | null }> {
  let bests = db
    .selectFrom('bests')
    .select(['place', 'arrival', 'run'])
    .where('board', '=', board)
    .where('span', '=', span);
  if (after) bests = bests.where(sql<boolean>`(place, arrival) > (${after.place}, ${after.arrival})`);
  const found = await db
    .selectFrom(
      bests
        .orderBy('place')
        .orderBy('arrival')
        .limit(limit + 1)
        .as('page'),
    )
    .innerJoin('runs', 'runs.id', 'page.run')
    .leftJoin('players', 'players.player', 'runs.player')
    .leftJoin('name_reviews', 'name_reviews.name', 'runs.name')
    .select(['id', 'runs.player', 'page.place', 'page.arrival', 'score', 'ticks', 'finished_at', 'claim'])
    .select(['runs.name', 'given_name', 'verdict', NEEDS_APPROVAL.as('needs_approval')])
    .orderBy('page.place')
    .orderBy('page.arrival')
    .$castTo<Omit<Standing, 'rank'>>()
    .execute();
  const firstRank = after && found.length ? await rankOf(db, { ...found[0], board, span }) : 1;
  const rows = found.slice(0, limit).map((row, at) => ({ ...row, rank: firstRank + at }));
  return { rows, next: found.length > limit ? found[limit - 1] : null };
}

/** A player's row, with the one above and the one below where there are such. */
export async function readNeighbours(db: Database, best: Best): Promise<Standing[]> {
  const { board, span } = best;
  const above = await db
    .selectFrom('bests')
    .select(['place', 'arrival'])
    .where((where) => where.and({ board, span }))
    .where(sql<boolean>`(place, arrival) < (${best.place}, ${best.arrival})`)
    .orderBy('place', 'desc')
    .orderBy('arrival', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { place, arrival } = above ?? best;
  return (await readStandings(db, board, span, above ? 3 : 2, { place, arrival: arrival - 1 })).rows;
}
