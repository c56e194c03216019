import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';
import { pixelPens, repeated } from './poster-pixels.js';

export const tagline = 'Stomp bombs. Never land.';

/** The miner bounces from a blast toward the next bomb, along a trail of gems. It is drawn in pixels six units wide. */
export const art: PosterArt = (svg) => {
  const { shape, disc, miner } = pixelPens(svg);
  const cave = (grow: number, fill: string): unknown =>
    [
      [66, -16, 26],
      [78, 14, 30],
      [68, 44, 30],
    ].map(([x, y, radius]) => disc(x, y, radius + grow, fill));
  const gems = (path: string, fill: string): unknown =>
    shape(
      repeated(7, (at) => `M${86 + at * 6} ${8 + ((at * at) >> 1) * 2}${path}`),
      fill,
    );
  return svg`<g transform="scale(6)" shape-rendering="crispEdges">
    ${shape('M-99-99h350v300H-99z', '#522')}
    ${times(270, (at) => disc((at % 27) * 11 - 70 + (at % 4), ((at / 27) | 0) * 11 - 30 + ((at * at) % 7), 6, ['#733', '#843', '#632'][(at * at) % 5] ?? '#943'))}
    ${cave(3, '#e42')}${cave(1, '#fb4')}${cave(0, '#324')}${disc(64, 42, 25, '#634')}
    ${shape('M80 9l26 12l-12 20z', '#fe93')}
    ${['#d23', '#f72', '#fd4', '#ffd'].map((fill, coat) =>
      times(7, (at) =>
        disc(
          63 + Math.round(Math.cos(at * 2.4) * at * 2),
          42 + Math.round(Math.sin(at * 2.4) * at * 1.7),
          10 - coat * 2 - (at % 3),
          fill,
        ),
      ),
    )}
    ${miner(69, 6)}${gems('h3v1h1v2h-1v1h-1v1h-1v-1h-1v-1h-1v-2h1z', '#4ee')}${gems('h2v1h-1v1h-1z', '#fff')}
    ${disc(93, 37, 7, '#fed')}${disc(93, 37, 6, '#224')}${disc(91, 35, 2, '#aad')}${disc(96, 28, 2, '#fd4')}
  </g>`;
};
