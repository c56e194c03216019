import { DAY_MS } from '../../core/dates.js';
import { modeOf } from '../../core/modes.js';
import { dayOfSeed, isDaily } from '../../core/seed.js';
import type { Ending } from '../ending.js';
import type { ViewParts } from '../view/model.js';
import { extendStreak } from './streak.js';

/** If the run was a daily game, notes its day on the ending and counts it towards the player's streak. */
export function noteDay({ host, preferences }: ViewParts, ending: Ending): void {
  const { run, stakes, rival } = ending.session;
  const { pass } = stakes;
  const day = pass ? pass.day : isDaily(host.setting('seed') as string | null) && dayOfSeed(run.seed);
  if (!day) return;
  // Without a board's own zone, days are UTC.
  const endsAt = pass?.dayEndsAt ? Date.parse(pass.dayEndsAt) : Date.parse(day) + DAY_MS;
  if (endsAt <= Date.now()) ending.pastDay = day;
  if (ending.pastDay && rival) return;
  const streak = host.setting('kiosk')
    ? 1
    : extendStreak(preferences.shelf, host.tag, modeOf(run.options), day);
  ending.daily = { day, endsAt, streak };
}
