import { sql } from 'kysely';
import { cleanName } from '../../scores/name.js';
import { readClaim } from '../codes.js';
import type { Database } from '../database/tables.js';
import { foldName } from '../fold-name.js';
import { signedInPlayer } from '../players.js';
import { mistake } from '../refusal.js';
import { findClaimed, findRun } from '../store/runs.js';
import { quoted } from '../wording.js';

const MAX_ID_LENGTH = 255;
const LAST_CHARACTER = '\u{10ffff}';
/** No index finds the middle of a name, so that is looked for only among this many of the newest. */
const NEWEST_NAMES = 3000;

/** A banned player's unfinished runs are swept in time, and then only the ban is left. */
async function ifKnown(db: Database, player: string): Promise<string | undefined> {
  for (const table of ['runs', 'players'] as const)
    if (await db.selectFrom(table).select('player').where('player', '=', player).limit(1).executeTakeFirst())
      return player;
  return undefined;
}

/** A phone's keyboard rarely types a code in its own case. */
async function winnerOf(db: Database, typed: string): Promise<string | undefined> {
  const found = await db
    .selectFrom('prize_codes')
    .select(['code', 'player'])
    .where('code', 'in', [typed, typed.toUpperCase(), typed.toLowerCase()])
    .execute();
  return (found.find(({ code }) => code === typed) ?? found.at(0))?.player ?? undefined;
}

/** An anonymous player makes up their own id, so that comes last: it may be a copy of any of the others. */
async function playerBy(db: Database, typed: string): Promise<string | undefined> {
  const who = typed.trim();
  if (who.length > MAX_ID_LENGTH || who.includes('\0')) return undefined;
  return (
    (await findRun(db, who.toLowerCase()))?.player ??
    (await ifKnown(db, signedInPlayer(who))) ??
    (await findClaimed(db, readClaim(who)))?.player ??
    (await winnerOf(db, who)) ??
    (await ifKnown(db, who))
  );
}

/** `who` is the id of one of their runs, their own id, a claim code or a prize code. Returns the stored `player`. */
export async function findPlayer(db: Database, who: string): Promise<string> {
  const player = await playerBy(db, who);
  if (player === undefined) throw mistake(`${quoted(who)} is no player’s id, run, claim code or prize code.`);
  return player;
}

/** Moderators rename by hand, so these are few enough to look through. */
async function renamedTo(db: Database, text: string, limit: number): Promise<string[]> {
  const all = await db
    .selectFrom('players')
    .selectAll()
    .where('given_name', 'is not', null)
    .limit(NEWEST_NAMES)
    .execute();
  const matching = all.filter(({ given_name: name }) => foldName(name ?? '').includes(text));
  return matching.slice(0, limit).map(({ player }) => player);
}

export interface Match {
  player: string;
  name: string;
  /** One of their runs, by which a moderator may name them. */
  run: string;
  since: number;
  banned_at: number | null;
  given_name: string | null;
}

/**
 * Finds players by the start of a name, or by any part of a recent one, whatever its case and accents. Without a text
 * it gives the newest. With `byIds`, which is for owners alone, also by all that `findPlayer` takes.
 */
export async function searchPlayers(
  db: Database,
  typed: string,
  { byIds, limit }: { byIds: boolean; limit: number },
): Promise<Match[]> {
  const text = foldName(cleanName(typed));
  const player = byIds ? await playerBy(db, typed) : (await findRun(db, text))?.player;
  const names = db.selectFrom('player_names').selectAll();
  const newest = names.orderBy('since', 'desc');
  const holdsText = sql<boolean>`replace(folded, ${text}, '') <> folded`;
  const renamed = text ? await renamedTo(db, text, limit) : [];
  const known = [...(player === undefined ? [] : [player]), ...renamed];
  const searches = text
    ? [
        ...known.map((each) => names.where('player', '=', each)),
        names
          .where('folded', '>=', text)
          .where('folded', '<', text + LAST_CHARACTER)
          .orderBy('folded'),
        db.selectFrom(newest.limit(NEWEST_NAMES).as('player_names')).selectAll().where(holdsText),
      ]
    : [newest];
  const matches = new Map<string, Match>();
  for (const search of searches) {
    if (matches.size >= limit) break;
    const { rows } = await sql<Match>`select found.player, name, run, since, banned_at, given_name
      from ${search.limit(limit)} as found left join players on players.player = found.player
      order by ${text ? sql`folded` : sql`since desc`}`.execute(db);
    for (const match of rows) if (!matches.has(match.player)) matches.set(match.player, match);
  }
  return [...matches.values()].slice(0, limit);
}
