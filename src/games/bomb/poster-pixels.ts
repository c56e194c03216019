import type { svg as Svg } from 'lit';
import { times } from '../../core/times.js';

const MINER =
  '....YYYY ..YWWYYYYKW .YYWYYYYYKWW .YYYYYYYYKW hhhhhhhhhhhh .hhSSKSSKS .hSSSKSSKS ..hSSSSSSS S.hhhhSShh.S RRRRBhhhhRRR ..RRBBhhBR ...BBBBBB ..BBBBBBBB .hBB....BBh .hh......hh';
const COLOURS = { Y: '#fd3', W: '#fff', K: '#212', h: '#c62', S: '#fca', R: '#f44', B: '#47f' };

export const repeated = (count: number, part: (at: number) => string): string => times(count, part).join('');

/** What both posters are drawn with. Each unit is a pixel. */
export function pixelPens(svg: typeof Svg): {
  shape: (path: string, fill: string) => unknown;
  disc: (x: number, y: number, radius: number, fill: string) => unknown;
  miner: (x: number, y: number) => unknown;
} {
  const shape = (path: string, fill: string): unknown => svg`<path d=${path} fill=${fill} />`;
  return {
    shape,
    disc: (x, y, radius, fill) =>
      shape(
        repeated(2 * radius, (at) => {
          const half = Math.round(Math.sqrt(radius ** 2 - (at + 0.5 - radius) ** 2));
          return `M${x - half} ${y - radius + at}h${2 * half}v1h${-2 * half}z`;
        }),
        fill,
      ),
    miner: (x, y) =>
      MINER.split(' ').map((row, down) =>
        [...row].map((letter, across) =>
          shape(`M${x + across} ${y + down}h1v1h-1z`, COLOURS[letter as 'Y'] || 'none'),
        ),
      ),
  };
}
