import { html } from 'hono/html';
import { encode } from 'uqr';
import type { Markup } from '../http/layout.js';

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** One outline for each run of dark modules in a row. */
function stripsOf(row: boolean[], y: number): string[] {
  const runs = row.map(Number).join('').matchAll(/1+/g);
  return [...runs].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`);
}

/** Always black on white, which is what phones read best. */
export function qrCode(address: string, label: string): Markup {
  const { size, data } = encode(address, { boostEcc: true, border: QUIET_ZONE });
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="${label}">
    <rect width="${size}" height="${size}" fill="#fff" />
    <path d="${data.flatMap(stripsOf).join('')}" fill="#000" shape-rendering="crispEdges" />
  </svg>`;
}
