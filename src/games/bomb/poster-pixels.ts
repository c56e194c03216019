import type { svg as Svg } from 'lit';
import { times } from '../../core/times.js';

const MINER =
  '....YYYY ..YWWYYYYKW .YYWYYYYYKWW .YYYYYYYYKW hhhhhhhhhhhh .hhSSKSSKS .hSSSKSSKS ..hSSSSSSS S.hhhhSShh.S RRRRBhhhhRRR ..RRBBhhBR ...BBBBBB ..BBBBBBBB .hBB....BBh .hh......hh';
const COLOURS: Record<string, string> = {
  Y: '#fd3',
  W: '#fff',
  K: '#212',
  h: '#c62',
  S: '#fca',
  R: '#f44',
  B: '#47f',
};
const FIRE = ['#d23', '#f72', '#fd4', '#ffd'];
const STONE = ['#532', '#b74', '#953'];

export const repeated = (count: number, part: (at: number) => string): string => times(count, part).join('');

export const disc = (x: number, y: number, radius: number): string =>
  repeated(2 * radius, (at) => {
    const half = Math.round(Math.sqrt(radius ** 2 - (at + 0.5 - radius) ** 2));
    return `M${(x | 0) - half} ${(y | 0) - radius + at}h${2 * half}v1h${-2 * half}z`;
  });

interface PixelPens {
  shape: (path: string, fill: string) => unknown;
  miner: (x: number, y: number) => unknown;
  bomb: (x: number, y: number) => unknown;
  fireball: (x: number, y: number) => unknown;
  /** Defines the fill `url(#rock)`. */
  rock: unknown;
}

/** What both posters are drawn with. Each unit is a pixel. */
export function pixelPens(svg: typeof Svg): PixelPens {
  const shape = (path: string, fill: string): unknown => svg`<path d=${path} fill=${fill} />`;
  const stones = times(36, (at) => {
    const [column, row] = [at % 6, (at / 6) | 0];
    const jitter = ((column % 4) * 4 + (row % 4)) ** 2 % 7;
    return STONE.map((fill, coat) =>
      shape(disc(column * 8 - 8 + jitter, row * 8 - 8 + (jitter % 4) + (coat >> 1), coat ? 5 : 6), fill),
    );
  });
  return {
    shape,
    miner: (x, y) =>
      times(2, (isFilled) =>
        MINER.split(' ').map((row, down) =>
          [...row].map((letter, across) => {
            const corner = `M${x + across} ${y + down}`;
            if (letter === '.') return null;
            return isFilled
              ? shape(`${corner}h1v1h-1z`, COLOURS[letter])
              : shape(`${corner}m-1-1h3v3h-3z`, COLOURS.K);
          }),
        ),
      ),
    bomb: (x, y) => [
      shape(disc(x + 3, y - 9, 2), '#fd4'),
      shape(disc(x, y, 7), '#fed'),
      shape(disc(x, y, 6), '#212'),
      shape(disc(x - 1, y - 1, 4), '#446'),
      shape(disc(x - 2, y - 2, 2), '#bbf'),
    ],
    fireball: (x, y) =>
      FIRE.map((fill, coat) =>
        shape(
          repeated(50, (at) =>
            disc(
              x + Math.cos(at * 2.4) * at * (0.9 - coat * 0.1),
              y + Math.sin(at * 2.4) * at * (0.8 - coat * 0.1),
              at > 22 ? +(coat === 1) : 11 - coat * 2 - (at >> 2),
            ),
          ),
          fill,
        ),
      ),
    rock: svg`<pattern id="rock" width="32" height="32" patternUnits="userSpaceOnUse">${stones}</pattern>`,
  };
}
