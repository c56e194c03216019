// Each takes a `who`, as `findPlayer` does.
import { sql, SqliteAdapter } from 'kysely';
import type { Database } from '../database/tables.js';
import { readName } from '../names.js';
import { isSignedIn } from '../players.js';
import { forgetPlayer, setBanned } from '../store/moderation.js';
import { namesOf } from '../store/names.js';
import { moderationOf, setModeration } from '../store/players.js';
import { counted, quoted } from '../wording.js';
import { type Desk, record } from './desk.js';
import { findPlayer } from './find-players.js';
import { onEveryBoard } from './leaders.js';

/** For a message: the latest name that they have sent. */
async function described(db: Database, player: string): Promise<string> {
  const latest = (await namesOf(db, player, 1)).at(0);
  return latest ? quoted(latest.name) : 'a player with no finished run';
}

export interface Ban {
  /** Their name in quotes, or words that stand for it. */
  described: string;
  /** If not, they can clear their browser's storage and come back as someone new. */
  isSignedIn: boolean;
  /** False if they were so already. */
  isChanged: boolean;
}

/** Takes a player off every board, and refuses their later runs. */
export async function banPlayer(desk: Desk, who: string, { undo = false } = {}): Promise<Ban> {
  const player = await findPlayer(desk.db, who);
  return onEveryBoard(desk, async (desk) => {
    const name = await described(desk.db, player);
    const isChanged = ((await moderationOf(desk.db, player)).banned_at !== null) === undo;
    if (isChanged) {
      await setBanned(desk.db, player, undo ? null : desk.now());
      await record(desk, `${undo ? 'lifted the ban on' : 'banned'} ${name}`, player);
    }
    return { described: name, isSignedIn: isSignedIn(player), isChanged };
  });
}

/** Lists all their runs, later ones too, under that name. Null gives them back their own. Returns the name as stored. */
export async function renamePlayer(
  desk: Desk,
  who: string,
  typedName: string | null,
): Promise<string | null> {
  const name = typedName === null ? null : readName(typedName);
  const player = await findPlayer(desk.db, who);
  return onEveryBoard(desk, async (desk) => {
    if ((await moderationOf(desk.db, player)).given_name === name) return name;
    const own = await described(desk.db, player);
    await setModeration(desk.db, player, { given_name: name });
    await record(
      desk,
      name === null ? `gave ${own} their own name back` : `renamed ${own} to ${quoted(name)}`,
      player,
    );
    return name;
  });
}

/** Deletes all that is stored about a player, for good. Returns how many runs that was. */
export async function erasePlayer(desk: Desk, who: string): Promise<number> {
  const { db } = desk;
  const player = await findPlayer(db, who);
  const erased = await onEveryBoard(desk, async (desk) => {
    const runs = await forgetPlayer(desk.db, player);
    await record(desk, `erased a player and ${counted(runs, 'run')}`);
    return runs;
  });
  // Otherwise the old pages would stay in SQLite's log for as long as a server runs.
  if (db.getExecutor().adapter instanceof SqliteAdapter)
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
  return erased;
}
