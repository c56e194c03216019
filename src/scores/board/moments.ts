// What a table says about time. The element and the server's pages share it.
import { DAY_MS } from '../../core/dates.js';
import type { Period, Phase, PublicBoard } from '../protocol.js';

/** A time worth telling the reader, with the key of the words that go round it. */
export interface Moment {
  word: 'opensWhen' | 'closesWhen' | 'closedWhen' | 'newDayWhen' | 'newTriesWhen' | 'newWeekWhen';
  at: number;
}

export const PERIOD_WORDS = { all: 'allTime', day: 'today', week: 'thisWeek' } as const;

/** What stands in place of the rows while there are none. Only an open board invites a first score. */
export const EMPTY_WORDS = { upcoming: 'emptyUpcoming', open: 'noScores', closed: 'emptyClosed' } as const;

/** The server's word for it, since the reader's clock may be wrong. A server of the first release has none. */
export function phaseOf({ phase, opensAt, closesAt }: PublicBoard, now: number): Phase {
  if (phase) return phase;
  if (closesAt && now >= Date.parse(closesAt)) return 'closed';
  return opensAt && now < Date.parse(opensAt) ? 'upcoming' : 'open';
}

/** The days of a server of the first release are UTC. */
export const nextDayOf = (board: PublicBoard | undefined, now: number): number =>
  board?.nextDayAt ? Date.parse(board.nextDayAt) : now - (now % DAY_MS) + DAY_MS;

/** The next time that the table empties, or that the seed or the tries are new. */
function freshStart(board: PublicBoard, period: Period, now: number): Moment | undefined {
  const at = nextDayOf(board, now);
  if (period === 'day' || board.seedKind === 'daily') return { word: 'newDayWhen', at };
  if (board.tries) return { word: 'newTriesWhen', at };
  if (period === 'week' && board.nextWeekAt) return { word: 'newWeekWhen', at: Date.parse(board.nextWeekAt) };
  return undefined;
}

/** The earlier comes first. */
export function momentsOf(board: PublicBoard, period: Period, now: number): Moment[] {
  const phase = phaseOf(board, now);
  const end = board.closesAt ? Date.parse(board.closesAt) : Infinity;
  if (phase === 'closed') return [{ word: 'closedWhen', at: end }];
  const start: Moment | undefined =
    phase === 'upcoming'
      ? { word: 'opensWhen', at: Date.parse(board.opensAt ?? '') }
      : freshStart(board, period, now);
  const moments = start && start.at < end ? [start] : [];
  return board.closesAt ? [...moments, { word: 'closesWhen', at: end }] : moments;
}

/** The reader's own form of a language, such as en-GB for en, which decides the order of a date and its clock. */
export const localeFor = (language: string, preferred: readonly string[]): string =>
  preferred.find((each) => each.startsWith(`${language}-`)) ?? language;

/** As "Thu, Jan 7, 9:00 AM", in the reader's own zone. Another zone is named, and so is a year that isn't the present one. */
export function formatMoment(at: number, locale: string, now: number, zone?: string): string {
  const isThisYear = new Date(at).getUTCFullYear() === new Date(now).getUTCFullYear();
  return new Date(at).toLocaleString(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: isThisYear ? undefined : 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    numberingSystem: 'latn',
    timeZone: zone,
    timeZoneName: zone ? 'short' : undefined,
  });
}

/** For the day of a run, as "Jan 7, 2027". */
export const dayFormat = (locale: string, zone?: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: zone });
