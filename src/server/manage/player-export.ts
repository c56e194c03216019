import { dateOf, isoTime } from '../calendar.js';
import { idOf, isSignedIn } from '../players.js';
import { moderationOf } from '../store/players.js';
import { type Desk, record } from './desk.js';
import { findPlayer } from './find-players.js';

const timeOrNull = (ms: number | null): string | null => (ms === null ? null : isoTime(ms));

/** All that is stored about one player, as the text of a JSON file. */
export async function exportPlayer(desk: Desk, who: string): Promise<string> {
  const { db } = desk;
  const player = await findPlayer(db, who);
  const { banned_at: bannedAt, given_name: givenName } = await moderationOf(db, player);
  const [runs, names, tries, prizes, deliveries, log] = await Promise.all([
    db.selectFrom('runs').selectAll().where('player', '=', player).orderBy('opened_at').execute(),
    db
      .selectFrom('player_names')
      .leftJoin('name_reviews', 'name_reviews.name', 'player_names.name')
      .select(['player_names.name', 'verdict as review'])
      .where('player', '=', player)
      .execute(),
    db.selectFrom('tries').select(['board', 'day', 'used']).where('player', '=', player).execute(),
    db.selectFrom('prize_codes').select(['board', 'code', 'run']).where('player', '=', player).execute(),
    db.selectFrom('deliveries').select('body').where('player', '=', player).orderBy('id').execute(),
    db.selectFrom('audit_log').select(['at', 'deed']).where('player', '=', player).orderBy('id').execute(),
  ]);
  await record(desk, `exported a player, who has the run ${runs.at(0)?.id ?? '(none)'}`, player);
  const stored = {
    player: idOf(player),
    signedIn: isSignedIn(player),
    bannedAt: timeOrNull(bannedAt),
    givenName,
    names,
    runs: runs.map(({ id, board, status, name, score, ticks, claim, seed, replay, ...run }) => ({
      ...{ run: id, board, status, name, score, ticks, claim, seed },
      openedAt: isoTime(run.opened_at),
      finishedAt: timeOrNull(run.finished_at),
      missedPrize: !!run.missed_prize,
      refusal: JSON.parse(run.refusal ?? 'null') as unknown,
      replay,
    })),
    tries: tries.map(({ board, day, used }) => ({ board, date: dateOf(day), used })),
    prizes,
    webhookEvents: deliveries.map(({ body }) => JSON.parse(body) as unknown),
    moderation: log.map(({ at, deed }) => ({ at: isoTime(at), deed })),
  };
  return `${JSON.stringify(stored, null, 2)}\n`;
}
