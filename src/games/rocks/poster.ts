import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';
import { glowOf, sky } from './poster-sky.js';

export const tagline = 'Break the rocks. Dodge the saucers.';

const ROCK = 'M-38-16-18-40 4-28 24-38 42-12 26 4 40 22 12 42-8 30-28 36-42 12z';
const LIT_FACETS = 'M-6-6-42 12-38-16-18-40 4-28 24-38zM-6-6-38-16-18-40zM-6-6 12 42-8 30z';
const FIELD = [
  [255, 95, 1.3],
  [680, 250, 1],
  [110, 215, 0.8],
  [810, 70, 1.3],
  [520, 60, 0.5],
  [640, 130, 0.55],
  [330, -110, 0.9],
];
/** Where a rock bursts. */
const [X, Y] = [570, 115];

/** The ship shoots a rock apart under a saucer, and the blast bends the grid. */
export const art: PosterArt = (svg) => {
  const glow = glowOf(svg);
  return svg`${sky(svg, X, Y)}${glow(X, Y, 260, '#f62', 1)}${glow(X, Y, 90, '#ffd', 2)}${glow(400, 60, 110, '#f36')}${glow(370, 240, 80, '#7df')}
    <g stroke-linejoin="round" stroke-linecap="round" stroke-width="3">
      ${times(30, (at) => svg`<path d="M${20 + ((at * 37) % 90)} 0h15" transform="translate(${X} ${Y})rotate(${at * 47})" stroke="#fc6" />`)}
      ${FIELD.map(
        ([x, y, size]) =>
          svg`${glow(x, y, 80 * size, 'currentColor')}<g transform="translate(${x} ${y})scale(${size})rotate(${x})"><path d=${ROCK} fill="#0a2a24" stroke="currentColor" /><path d=${LIT_FACETS} fill="currentColor" opacity=".3" /></g>`,
      )}
      <path d="M362 60h76l-21 14h-34zl22-12h32l22 12m-54-12a16 18 0 0 1 32 0" fill="#613" stroke="#f58" />
      <path d="M30 0-22 22l9-22-9-22zM55 0h18m30 0h18m30 0h18" transform="translate(370 240)rotate(-32)" fill="#fff" stroke="#7df" />
    </g>`;
};
