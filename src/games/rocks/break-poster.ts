import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';
import { glowOf, sky } from './poster-sky.js';

export const tagline = 'Billiards with a gun.';

const ROCK = 'M-17-8-6-19 11-16 19-1 12 16-7 18-18 7z';
const FACETS = 'M-17-8-7-4-1-9 7-3 1 6-7-4M11-16 7-3 19-1M12 16 1 6-7 18';
const HEAT = ['#f72', '#fb2', '#fe8', '#8ef'];
/** The rack's nose, where the rock strikes. */
const [X, Y] = [510, 150];

/** The ship's shot drives a burning rock into a rack, and the blast bends the grid. */
export const art: PosterArt = (svg) => {
  const glow = glowOf(svg);
  const rock = (x: number, y: number, heat?: string): unknown =>
    svg`${glow(x, y, heat ? 70 : 46, heat ?? 'currentColor')}<g transform="translate(${x} ${y})rotate(${x * y})" stroke=${heat ? '#fff' : 'currentColor'}>
      <path d=${ROCK} fill=${heat ?? '#0a2a24'} stroke-width="3" /><path d=${FACETS} opacity=".5" /></g>`;
  return svg`${sky(svg, X, Y)}${glow(X, Y, 360, '#f42', 1)}
    <g fill="none" stroke-linejoin="round" stroke-linecap="round" transform="translate(${X} ${Y})rotate(-10)">
      ${glow(0, 0, 170, '#fe9', 2)}<circle r="96" stroke="#fd8" stroke-width="2" opacity=".7" />
      ${times(40, (at) => svg`<path d="M${45 + ((at * 37) % 130)} 0h${10 + (at % 5) * 7}" transform="rotate(${at * 47})" stroke=${HEAT[at % 4]} stroke-width=${1 + (at % 3)} />`)}
      <path d="M-250 0h220" stroke="#fff" stroke-width="4" stroke-dasharray="0 12" /><path d="M-190 0-30-18v36z" fill="#f72" opacity=".7" />
      ${times(5, (row) => times(row + 1, (at) => rock(row * 42 - 20, (at - row / 2) * (58 - row * 3), HEAT[row + (at % 2)])))}
      ${times(9, (at) => rock(-20 + 400 * Math.cos(at * 2.4), 170 * Math.sin(at * 2.4) - 50))}
      ${glow(-285, 0, 70, '#7df')}<path d="M-255 0l-52 22 9-22-9-22z" fill="#fff" stroke="#7df" stroke-width="3" />
    </g>`;
};
