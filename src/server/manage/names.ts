import { MAX_GRAPHEMES } from '../../scores/name.js';
import type { Database, FilterWord, NameReview, Verdict } from '../database/tables.js';
import { foldName } from '../fold-name.js';
import { readName, undisguised } from '../names.js';
import { mistake } from '../refusal.js';
import { verdictOn } from '../store/names.js';
import { findRun } from '../store/runs.js';
import { quoted } from '../wording.js';
import { atomically, type Desk, record } from './desk.js';
import { onEveryBoard } from './leaders.js';
import { readLine } from './typed.js';

/** Every name that is sent is held against all of them. */
const MAX_FILTER_WORDS = 1000;

/** Those that wait come oldest first, and those with a verdict newest first. */
export function listReviews(db: Database, verdict: Verdict, limit: number): Promise<NameReview[]> {
  return db
    .selectFrom('name_reviews')
    .selectAll()
    .where('verdict', '=', verdict)
    .orderBy('at', verdict === 'waiting' ? 'asc' : 'desc')
    .limit(limit)
    .execute();
}

/** As it was sent, where it is typed in another case or without its accents. */
async function waitingAs(db: Database, name: string): Promise<string> {
  if (await verdictOn(db, name)) return name;
  const alike = await db
    .selectFrom('player_names')
    .innerJoin('name_reviews', 'name_reviews.name', 'player_names.name')
    .select('name_reviews.name')
    .distinct()
    .where('folded', '=', foldName(name))
    .where('verdict', '=', 'waiting')
    .limit(2)
    .execute();
  if (alike.length === 1) return alike[0].name;
  throw mistake(
    alike.length
      ? `Several names like ${quoted(name)} are waiting. Type one as it is listed.`
      : `The name ${quoted(name)} has never waited for approval. To take a listed name off, rename or ban its player.`,
  );
}

/** `which` is the name, or the id of a run that has it. The verdict `waiting` undoes either of the others. */
export function judgeName(desk: Desk, which: string, verdict: Verdict): Promise<string> {
  return onEveryBoard(desk, async (desk) => {
    const { db } = desk;
    const name = await waitingAs(
      db,
      (await findRun(db, which.trim().toLowerCase()))?.name ?? readName(which),
    );
    const review = await db
      .updateTable('name_reviews')
      .set({ verdict, at: desk.now() })
      .where('name', '=', name)
      .returning('run')
      .executeTakeFirstOrThrow();
    const verb = verdict === 'waiting' ? 'took back the verdict on' : verdict;
    await record(desk, `${verb} the name ${quoted(name)}`, (await findRun(db, review.run))?.player);
    return name;
  });
}

export function listFilterWords(db: Database): Promise<FilterWord[]> {
  return db.selectFrom('filter_words').selectAll().orderBy('kind').orderBy('word').execute();
}

function readBlockedWord(typed: string): string {
  const word = readLine('The word', typed, MAX_GRAPHEMES).toLowerCase();
  if (!undisguised(word)) throw mistake('The word has no letter, digit or symbol.');
  return word;
}

/**
 * A `blocked` word is refused anywhere in a name, and an `allowed` name passes whatever it holds. Runs that are
 * already listed stay as they are. Returns the word as it is stored.
 */
export function changeFilter(
  desk: Desk,
  kind: FilterWord['kind'],
  typed: string,
  { undo = false } = {},
): Promise<string> {
  return atomically(desk, async (desk) => {
    const { db } = desk;
    const word = kind === 'blocked' ? readBlockedWord(typed) : readName(typed);
    const words = await listFilterWords(db);
    const held = words.find((each) => each.kind === kind && foldName(each.word) === foldName(word));
    if (held && !undo) return held.word;
    if (undo) {
      if (!held) throw mistake(`${quoted(word)} is not among the ${kind} words.`);
      await db
        .deleteFrom('filter_words')
        .where((where) => where.and(held))
        .execute();
    } else {
      if (words.length >= MAX_FILTER_WORDS)
        throw mistake(`The filter holds ${MAX_FILTER_WORDS} words already.`);
      await db
        .insertInto('filter_words')
        .values({ kind, word })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await record(
      desk,
      `${undo ? 'took' : 'put'} ${quoted(word)} ${undo ? 'off' : 'on'} the list of ${kind} words`,
    );
    return word;
  });
}
