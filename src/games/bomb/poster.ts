import type { PosterArt } from '../../contract/lit.js';
import { disc, pixelPens, repeated } from './poster-pixels.js';

export const tagline = 'You can’t dig. Bombs can.';

const SKY = ['#226', '#427', '#748', '#b58', '#e77', '#fa6'];

const land = (top: (x: number) => number): string =>
  `M-99 199${repeated(400, (x) => `V${Math.round(top(x - 99))}h1`)}V199`;
const ground = (x: number): number => 38 + Math.sqrt(Math.max(0, 28 ** 2 - (x - 72) ** 2)) * 0.8;

/** The miner leaps from a blast in a crater, toward a lit bomb. It is drawn in pixels five units wide. */
export const art: PosterArt = (svg) => {
  const { shape, miner, bomb, fireball, rock } = pixelPens(svg);
  const stars = repeated(99, (at) => `M${((at * at * 7) % 293) - 60} ${((at * 13) % 47) - 30}h1v1h-1z`);
  return svg`<g transform="scale(5)" shape-rendering="crispEdges">
    ${rock}${SKY.map((fill, at) => shape(`M-99 ${at ? at * 6 - 2 : -99}h400v300H-99z`, fill))}
    ${shape(stars + disc(134, 14, 4), '#ffd')}${shape(
      land((x) => 31 + 3 * Math.sin(x / 7)),
      '#736',
    )}
    ${shape(
      land(() => 38),
      '#213',
    )}${shape(land(ground), '#f72')}${shape(
      land((x) => ground(x) + 1),
      'url(#rock)',
    )}
    ${shape('M-99 38H44v2H-99zM100 38h200v2H100z', '#7d5')}
    ${fireball(72, 38)}${miner(96, 10)}${bomb(122, 31)}
  </g>`;
};
