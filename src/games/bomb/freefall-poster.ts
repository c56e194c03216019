import type { PosterArt } from '../../contract/lit.js';
import { disc, pixelPens, repeated } from './poster-pixels.js';

export const tagline = 'Stomp bombs. Never land.';

const ALL = 'M-99-99h400v300H-99z';

const cave = (grow: number): string => repeated(4, (at) => disc(80 + (at % 2) * 16, at * 26 - 36, 32 + grow));

/** The miner bounces from a blast toward the next bomb, along a trail of gems. It is drawn in pixels five units wide. */
export const art: PosterArt = (svg) => {
  const { shape, miner, bomb, fireball, rock } = pixelPens(svg);
  const gems = (path: string, fill: string): unknown =>
    shape(
      repeated(4, (at) => `M${97 + at * (7 - at / 2)} ${8 + at * (at + 3)}${path}`),
      fill,
    );
  return svg`<g transform="scale(5)" shape-rendering="crispEdges">
    ${rock}
    <radialGradient id="glow" cx="82" cy="40" r="85" gradientUnits="userSpaceOnUse">
      <stop stop-color="#f72b" /><stop offset=".5" stop-color="#d233" /><stop offset="1" stop-color="#102c" />
    </radialGradient>
    ${shape(ALL, 'url(#rock)')}${shape(cave(3), '#f42a')}${shape(cave(1), '#fd4')}
    ${shape(cave(0), 'url(#rock)')}${shape(cave(0), '#213d')}${shape(ALL, 'url(#glow)')}
    ${shape('M91 6l34 26l-24 18z', '#fd42')}${fireball(80, 46)}${miner(80, 4)}
    ${gems('h3v1h1v2h-1v1h-1v1h-1v-1h-1v-1h-1v-2h1z', '#4ee')}${gems('h2v1h-1v1h-1z', '#fff')}
    ${bomb(112, 42)}${bomb(48, 50)}
  </g>`;
};
