import type { PosterArt } from '../../contract/lit.js';
import { pixelPens, repeated } from './poster-pixels.js';

export const tagline = 'You can’t dig. Bombs can.';

const INK = '#140c20';
const SKY = ['#2c2260', '#482c74', '#743a80', '#b04c80', '#e87470', '#ffa868'];

/** The miner leaps from a blast toward a crater and a lit bomb. It is drawn in pixels seven units wide. */
export const art: PosterArt = (svg) => {
  const { shape, disc, miner } = pixelPens(svg);
  const land = (fill: string, top: (x: number) => number): unknown =>
    shape(`M-60 99${repeated(250, (x) => `V${Math.round(top(x - 60))}h1`)}V99`, fill);
  const ground = (x: number): number =>
    29 +
    Math.max(
      ...[
        [42, 17],
        [68, 13],
      ].map(([at, radius]) => Math.sqrt(Math.max(0, radius ** 2 - (x - at) ** 2)) * 0.8),
    );
  const specks = (
    count: number,
    x: number,
    y: number,
    width: number,
    height: number,
    fill: string,
  ): unknown =>
    shape(
      repeated(
        count,
        (at) => `M${x + ((at * at * 7 + at * 11) % width)} ${y + ((at * 13) % height)}h1v1h-1z`,
      ),
      fill,
    );
  return svg`<g transform="scale(7)" shape-rendering="crispEdges">
    ${SKY.map((fill, at) => shape(`M-60 ${at ? at * 5 - 2 : -99}h250v199h-250z`, fill))}
    ${specks(70, -20, -20, 171, 31, '#d8c8f8')}${disc(102, 4, 3, '#fff0c0')}
    ${land('#70386c', (x) => 23 + 3 * Math.sin(x / 7))}${land('#2c1a24', () => 29)}
    ${land('#c88a52', ground)}${land('#8c5638', (x) => ground(x) + 1)}${shape('M-60 29h85v2h-85zM82 29h99v2H82z', '#74d050')}
    ${specks(40, -20, 33, 43, 14, '#4a2a22')}${specks(50, 83, 33, 61, 14, '#4a2a22')}
    ${['#c8283c', '#ff6a2a', '#ffb43a', '#ffe68a'].map((fill, at) =>
      [
        [41, 29, 11],
        [33, 25, 7],
        [36, 18, 6],
        [44, 18, 8],
        [50, 26, 7],
      ].map(([x, y, radius]) => disc(x, y, Math.max(0, radius - at * 2), fill)),
    )}
    ${specks(26, 20, 3, 43, 17, '#ffb43a')}
    ${miner(62, 7)}
    ${disc(91, 23, 6, INK)}${disc(90, 22, 4, '#3c3a60')}${shape('M88 20h2v1h-1v1h-1zM90 16h2v-2h2v-1h-3v2h-1z', '#e8e8ff')}${shape('M95 10h1v2h2v1h-2v2h-1v-2h-2v-1h2z', '#ffe68a')}
  </g>`;
};
