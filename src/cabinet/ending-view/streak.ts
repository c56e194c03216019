import { DAY_MS, utcDate } from '../../core/dates.js';
import { isRecord, type Shelf } from '../../storage/shelf.js';

/**
 * Notes that the player finished the daily game of `day`. Returns on how many days running they now have, in this mode.
 * Each mode has a field of its own in the game's record.
 */
export function extendStreak(shelf: Shelf, tag: string, mode: string, day: string): number {
  const field = `streak ${mode}`;
  const stored = shelf.read(tag)[field];
  const { last, days } =
    isRecord(stored) && Number.isSafeInteger(stored.days) ? stored : { last: '', days: 0 };
  // A run that began before midnight may end after another tab's run of the new day.
  if (last === day || last === utcDate(Date.parse(day) + DAY_MS)) return Number(days);
  const count = last === utcDate(Date.parse(day) - DAY_MS) ? Number(days) + 1 : 1;
  shelf.write(tag, { [field]: { last: day, days: count } });
  return count;
}
