import { html } from 'hono/html';
import type { Markup } from '../../http/layout.js';

const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';

/** Strokes on a grid of 24. */
const PATHS = {
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1.5 5 4 5M17 6h4c0 3-1.5 5-4 5M12 15v5M8 20h8',
  podium: 'M9 20V5h6v15M9 10H3v10h18v-7h-6',
  tag: 'M3 4h8l10 10l-7 7L3 11zM7.5 8.5h.01',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L21 21',
  send: 'M21 3L3 10l8 3l3 8zM11 13l4-4',
  people: 'M9 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M2 21c0-7 14-7 14 0M17 5c3 1 3 5 0 6M19 16c2 1 3 3 3 5',
  clock: `${RING}M12 7v5l3 2`,
  gift: 'M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C6 8 6 3 9 3c2 0 3 3 3 5c0-2 1-5 3-5c3 0 3 5-3 5',
  tick: 'M4 13l5 5L20 7',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  onward: 'M9 5l7 7l-7 7',
  copy: 'M9 9h12v12H9zM5 15H3V3h12v2',
  download: 'M12 3v12M7 10l5 5l5-5M4 20h16',
  done: `${RING}M8 12.5l3 3l5-6`,
  info: `${RING}M12 11v5M12 8h.01`,
  alert: 'M12 3L2 20h20zM12 10v4M12 17h.01',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): Markup =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}" /></svg>`;
