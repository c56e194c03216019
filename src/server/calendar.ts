import { Temporal } from 'temporal-polyfill';
import { DAY_MS, utcDate } from '../core/dates.js';
import type { Period } from '../scores/protocol.js';

export const MINUTE_MS = 60_000;
export const UTC = 'UTC';

const inZone = (ms: number, zone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(ms)).toZonedDateTimeISO(zone);

/** A day is a date on the zone's calendar, counted from 1970. So it may last 23 or 25 hours. */
export const dayOf = (ms: number, zone: string): number =>
  Math.floor((ms + inZone(ms, zone).offsetNanoseconds / 1e6) / DAY_MS);

/** As 2027-01-06. */
export const dateOf = (day: number): string => utcDate(day * DAY_MS);

/** Not always midnight, which some zones skip when their clocks go forward. */
export const startOfDay = (day: number, zone: string): number =>
  Temporal.PlainDate.from(dateOf(day)).toZonedDateTime(zone).epochMilliseconds;

export const endOfDay = (ms: number, zone: string): number => startOfDay(dayOf(ms, zone) + 1, zone);

export const isoTime = (ms: number): string => new Date(ms).toISOString();

/** As 2027-01-06T18:00, on the zone's clocks. */
export const localTime = (ms: number, zone: string): string =>
  inZone(ms, zone).toPlainDateTime().toString({ smallestUnit: 'minute' });

/** Making a format costs more than a page's queries do. */
const timeFormats = new Map<string, Intl.DateTimeFormat>();

/** Such as "31 Jan 2027, 18:00 (Europe/Paris)". */
export function timeIn(timeZone: string, ms: number): string {
  const format =
    timeFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  timeFormats.set(timeZone, format);
  return `${format.format(ms)} (${timeZone})`;
}

/** One table of a board: all time, or one day or week. */
export interface Span {
  key: string;
  firstDay: number;
  lastDay: number;
}

export function spanOf(period: Period, day: number): Span {
  if (period === 'all') return { key: period, firstDay: 0, lastDay: 2 ** 31 - 1 };
  // Day 0 was a Thursday.
  const firstDay = period === 'day' ? day : day - ((day + 3) % 7);
  return { key: `${period}${firstDay}`, firstDay, lastDay: period === 'day' ? day : firstDay + 6 };
}
