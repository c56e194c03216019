import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

export const tagline = 'Billiards with a gun.';

const ROCK = 'M-17-8-6-19 11-16 19-1 12 16-7 18-18 7z';
const FACETS = 'M-17-8-7-4-1-9 7-3 1 6-7-4M11-16 7-3 19-1M12 16 1 6-7 18';
const HEAT = ['#f72', '#fb2', '#fe8', '#8ef'];
/** The rack's nose, where the rock strikes. */
const [X, Y] = [520, 125];

/** The ship's shot drives a burning rock into a rack, and the blast bends the grid. */
export const art: PosterArt = (svg) => {
  const bent = (x: number, y: number): number[] => {
    const push = 1 + 0.7 * Math.exp(-(x * x + y * y) / 16000);
    return [X + x * push, Y + y * push];
  };
  const grid = times(56, (line) => {
    const at = line * 28 - 770;
    return `M${times(56, (step) => bent(at, step * 28 - 770)).join()}M${times(56, (step) => bent(step * 28 - 770, at)).join()}`;
  });
  const glow = (x: number, y: number, radius: number, fill: string): unknown =>
    times(14, (at) => svg`<circle cx=${x} cy=${y} r=${radius * 0.87 ** at} fill=${fill} opacity=".05" />`);
  const rock = (x: number, y: number, heat?: string): unknown =>
    svg`${glow(x, y, heat ? 60 : 34, heat ?? 'currentColor')}<g transform="translate(${x} ${y})rotate(${x * y})" stroke=${heat ? '#fff' : 'currentColor'}>
      <path d=${ROCK} fill=${heat ?? '#0a2a24'} stroke-width="3" /><path d=${FACETS} opacity=".5" /></g>`;
  return svg`<path d="M-2e3-2e3h5e3v5e3h-5e3z" fill="#050a1c" />${glow(200, 200, 600, '#149')}${glow(X, Y, 330, '#f52')}
    <g fill="none" stroke-linejoin="round" stroke-linecap="round"><path d=${grid.join('')} stroke="#59f" opacity=".25" />
    <g transform="translate(${X} ${Y})rotate(-14)">
      ${glow(0, 0, 130, '#fd6')}<circle r="96" stroke="#fd8" stroke-width="2" opacity=".7" />
      ${times(40, (at) => svg`<path d="M${45 + ((at * 37) % 130)} 0h${10 + (at % 5) * 7}" transform="rotate(${at * 47})" stroke=${HEAT[at % 4]} stroke-width=${1 + (at % 3)} />`)}
      <path d="M-250 0h220" stroke="#fff" stroke-width="4" stroke-dasharray="0 12" /><path d="M-190 0-30-18v36z" fill="#f72" opacity=".7" />
      ${times(5, (row) => times(row + 1, (at) => rock(row * 42 - 20, (at - row / 2) * (58 - row * 3), HEAT[row + (at % 2)])))}
      ${times(9, (at) => rock(-20 + 400 * Math.cos(at * 2.4), 170 * Math.sin(at * 2.4) + 30))}
      ${glow(-285, 0, 70, '#7df')}<path d="M-255 0l-52 22 9-22-9-22z" fill="#fff" stroke="#7df" stroke-width="3" />
    </g></g>`;
};
