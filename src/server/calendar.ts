import { DAY_MS } from '../core/dates.js';
import type { Period } from '../scores/protocol.js';

export const MINUTE_MS = 60_000;

/** Days are counted from 1970, in UTC. */
export const dayOf = (ms: number): number => Math.floor(ms / DAY_MS);

export const isoTime = (ms: number): string => new Date(ms).toISOString();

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
