import { html } from 'hono/html';
import { DAY_MS } from '../../../core/dates.js';
import { isoTime, MINUTE_MS, timeIn } from '../../calendar.js';
import type { Markup } from '../../http/layout.js';

const HOUR_MS = 60 * MINUTE_MS;
const NUMBER = new Intl.NumberFormat('en');
const RELATIVE = new Intl.RelativeTimeFormat('en');

export const number = (value: number): string => NUMBER.format(value);

function distance(ms: number): string {
  if (Math.abs(ms) < MINUTE_MS) return ms > 0 ? 'in a moment' : 'just now';
  const [unit, length] =
    Math.abs(ms) < HOUR_MS ? (['minute', MINUTE_MS] as const) : (['hour', HOUR_MS] as const);
  return RELATIVE.format(Math.trunc(ms / length), unit);
}

/** Within a day it says how long ago. Otherwise it gives the time, which the page's script puts in the reader's zone. */
export function when(ms: number, now: number): Markup {
  return Math.abs(ms - now) < DAY_MS
    ? html`<time datetime="${isoTime(ms)}">${distance(ms - now)}</time>`
    : html`<time datetime="${isoTime(ms)}" data-local>${timeIn('UTC', ms)}</time>`;
}
