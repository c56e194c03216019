import { addressOf, type Visit } from '../visit.js';
import { type Content, linkButton } from './parts.js';

export const PAGE_ROWS = 25;
/** One more than a page shows, to learn whether there is another. */
export const ROWS_TO_READ = PAGE_ROWS + 1;

/** Splits what was read into this page's rows and the link to the next, whose `after` is the last row's key. */
export function paged<Row>(
  { address, query }: Visit,
  found: Row[],
  keyOf: (row: Row) => string | number,
): [rows: Row[], next: Content] {
  const rows = found.slice(0, PAGE_ROWS);
  const next = (): string =>
    addressOf(address.split('?')[0], { ...query, after: keyOf(rows[PAGE_ROWS - 1]) });
  return [rows, found.length > PAGE_ROWS && linkButton(next(), 'Next page')];
}

/** For a list whose key is a number, and which counts down. */
export const numberAfter = ({ query }: Visit): number =>
  /^\d{1,15}$/.test(query.after ?? '') ? Number(query.after) : Number.MAX_SAFE_INTEGER;
