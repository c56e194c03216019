import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

/** A path and its fill. Each unit is one of the poster's pixels. */
export type Coat = [path: string, fill: string];

const MINER =
  '....YYYY ..YWWYYYYKW .YYWYYYYYKWW .YYYYYYYYKW hhhhhhhhhhhh .hhSSKSSKS .hSSSKSSKS ..hSSSSSSS S.hhhhSShh.S WWWWBhhhhWWW ..WWBBhhBW ...BBBBBB ..BBBBBBBB .hBB....BBh .hh......hh';
const COLOURS: Record<string, string> = { Y: '#fd4', W: '#ffd', K: '#212', h: '#b74', S: '#fca', B: '#47f' };
const FIRE = ['#d23', '#f72', '#fd4', '#ffd'];
const STONE = ['#532', '#b74', '#953'];

export const ROCK = 'url(#rock)';

export const repeated = (count: number, part: (at: number) => string): string => times(count, part).join('');

export const disc = (x: number, y: number, radius: number): string =>
  repeated(2 * radius, (at) => {
    const half = Math.round(Math.sqrt(radius ** 2 - (at + 0.5 - radius) ** 2));
    return `M${(x | 0) - half} ${(y | 0) - radius + at}h${2 * half}v1h${-2 * half}z`;
  });

export const miner = (x: number, y: number): Coat[] =>
  times(2, (isFilled) =>
    MINER.split(' ').flatMap((row, down) =>
      [...row].map((letter, across): Coat => {
        const corner = `M${x + across} ${y + down}`;
        if (letter === '.') return ['', ''];
        return isFilled ? [`${corner}h1v1h-1z`, COLOURS[letter]] : [`${corner}m-1-1h3v3h-3z`, '#212'];
      }),
    ),
  ).flat();

export const bomb = (x: number, y: number): Coat[] => [
  [disc(x + 3, y - 9, 2), '#fd4'],
  [disc(x, y, 7), '#ffd'],
  [disc(x, y, 6), '#212'],
  [disc(x - 1, y - 1, 4), '#446'],
  [disc(x - 2, y - 2, 2), '#ffd'],
];

/** Puffs on a spiral, the outermost of which are sparks. */
export const fireball = (x: number, y: number): Coat[] =>
  FIRE.map((fill, coat) => [
    repeated(50, (at) => {
      const out = at * (0.85 - coat * 0.1);
      const radius = at > 22 ? Number(coat === 1) : 11 - coat * 2 - (at >> 2);
      return disc(x + Math.cos(at * 2.4) * out, y + Math.sin(at * 2.4) * out, radius);
    }),
    fill,
  ]);

const stones = times(36, (at) => {
  const [column, row] = [at % 6, (at / 6) | 0];
  const jitter = ((column % 4) * 4 + (row % 4)) ** 2 % 7;
  return STONE.map((fill, coat): Coat => [
    disc(column * 8 - 8 + jitter, row * 8 - 8 + (jitter % 4) + (coat >> 1), coat ? 5 : 6),
    fill,
  ]);
}).flat();

/** Later coats cover earlier ones. A pixel is five of the poster's units wide. */
export const poster =
  (picture: Coat[]): PosterArt =>
  (svg) => {
    const paint = (coats: Coat[]): unknown =>
      coats.map(([path, fill]) => svg`<path d=${path} fill=${fill} />`);
    return svg`<g transform="scale(5)" shape-rendering="crispEdges">
      <pattern id="rock" width="32" height="32" patternUnits="userSpaceOnUse">${paint(stones)}</pattern>
      ${paint(picture)}
    </g>`;
  };
