/* eslint-disable no-restricted-globals -- it names a moment that it is given, and reads no clock */

export const DAY_MS = 24 * 60 * 60_000;

/** As 2027-01-06. Daily games and tables change at midnight UTC. */
export const utcDate = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
