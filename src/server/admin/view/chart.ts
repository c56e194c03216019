import { html } from 'hono/html';
import { DAY_MS } from '../../../core/dates.js';
import type { Markup } from '../../http/layout.js';
import { counted } from '../../wording.js';

const [BASELINE, TALLEST] = [132, 112];
/** More figures than this don't fit across a phone. */
const MOST_LABELLED_BARS = 14;
const LARGEST_NARROW_FIGURE = 999;

const dateFormat = (parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...parts, timeZone: 'UTC' });
const [DAY, MONTH] = [dateFormat({ day: 'numeric' }), dateFormat({ month: 'short' })];
const SHORT_NUMBER = new Intl.NumberFormat('en', { notation: 'compact' });

export interface DayCount {
  /** A date of the board's calendar, counted from 1970. */
  day: number;
  runs: number;
}

/** A bar for each day, in order. Its label gives a screen reader every figure. */
export function runsChart(days: DayCount[]): Markup {
  const most = Math.max(1, ...days.map(({ runs }) => runs));
  const across = (columns: number): string => `${((100 * columns) / days.length).toFixed(2)}%`;
  const said = ({ day, runs }: DayCount): string =>
    `${DAY.format(day * DAY_MS)} ${MONTH.format(day * DAY_MS)}: ${counted(runs, 'run')}`;
  const step = Math.ceil(days.length / MOST_LABELLED_BARS);
  // Where the figures would run together, only the busiest day has one.
  const haveRoom = step === 1 && most <= LARGEST_NARROW_FIGURE;
  const busiest = days.findIndex(({ runs }) => runs === most);

  function column(count: DayCount, at: number): Markup {
    const { day, runs } = count;
    const height = runs && Math.max(3, Math.round((TALLEST * runs) / most));
    const label = (kind: string, y: number, text: string): Markup =>
      html`<text class="${kind}" x="${across(at + 0.5)}" y="${y}">${text}</text>`;
    const monthAt = (index: number): string => MONTH.format(days[index].day * DAY_MS);
    const isDated = at % step === 0;
    return html`<rect
        x="${across(at + 0.14)}"
        y="${BASELINE - height}"
        width="${across(0.72)}"
        height="${height}"
        rx="3"
      >
        <title>${said(count)}</title>
      </rect>
      ${runs > 0 && (haveRoom || at === busiest) && label('value', BASELINE - height - 5, SHORT_NUMBER.format(runs))}
      ${isDated && label('date', BASELINE + 18, DAY.format(day * DAY_MS))}
      ${isDated && (!at || monthAt(at) !== monthAt(at - step)) && label('date', BASELINE + 34, monthAt(at))}`;
  }

  return html`<svg class="chart" role="img" aria-label="Runs a day. ${days.map(said).join('. ')}.">
    <line x1="0" x2="100%" y1="${BASELINE + 0.5}" y2="${BASELINE + 0.5}"></line>
    ${days.map(column)}
  </svg>`;
}
