// What both posters are drawn with.
import type { svg as Svg } from 'lit';

export const COCOA = '#5b2b45';
export const PINK = '#ff7aa8';
export const CREAM = '#fff3c4';
export const HONEY = '#ffb62e';

interface Pen {
  shape(path: string, fill: string): unknown;
  line(path: string, colour: string, width: number, dashes?: string, cap?: string): unknown;
  /** Places, turns and outlines some parts. */
  at(x: number, y: number, turn: number, size: number, parts: unknown): unknown;
  sweetly: unknown;
  cupcake: unknown;
  cone(flavour: string): unknown;
  /** A striped wall under the shop's awning. */
  wall(paper: string, stripe: string): unknown;
}

export const penFor = (svg: typeof Svg): Pen => {
  const shape: Pen['shape'] = (path, fill) => svg`<path d=${path} fill=${fill} />`;
  const line: Pen['line'] = (path, colour, width, dashes = 'none', cap = 'round') =>
    svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} stroke-linecap=${cap} />`;
  const at: Pen['at'] = (x, y, turn, size, parts) =>
    svg`<g transform="translate(${x} ${y})rotate(${turn})scale(${size})" stroke=${COCOA} stroke-width=${4 / size} stroke-linejoin="round">${parts}</g>`;
  const arms = 'M54 8Q76 4 84-16M-54 8Q-76 4-84-16';
  const sweetly = [
    line(arms, COCOA, 16),
    line(arms, '#fff', 9),
    shape(
      'M0-52C14-52 20-64 38-62C82-54 50 10 47 52S14 104 12 62Q0 36-12 62C-14 104-44 94-47 52S-82-54-38-62C-20-64-14-52 0-52',
      '#fff',
    ),
    shape('M-16-54l-5-22 12 9 9-14 9 14 12-9-5 22z', HONEY),
    line('M-24-15v5M24-15v5', COCOA, 19),
    line('M-27-17h0M21-17h0', '#fff', 8),
    line('M-42 9h6M42 9h-6', PINK, 12),
    shape('M-16 8H16Q15 30 0 30T-16 8', COCOA),
    line('M-3 24h6', PINK, 8),
  ];
  const cupcake = [
    shape('M-60 16H60L46 78H-46z', HONEY),
    shape(
      'M-52-16Q-82-8-72 16Q-64 32 0 32T72 16Q82-8 52-16Q62-42 32-48Q36-74 6-86Q4-70-16-66Q-38-62-34-46Q-62-40-52-16',
      CREAM,
    ),
    line('M-50-14Q0 6 50-16M-32-44Q0-30 30-46', HONEY, 5),
  ];
  const cone = (flavour: string): unknown => [
    shape('M-40 0H40L0 90z', HONEY),
    shape('M-52-20C-60-104 60-104 52-20Q70 12 34 7Q14 26 0 10Q-22 24-36 7Q-70 10-52-20', flavour),
  ];
  const wall = (paper: string, stripe: string): unknown => [
    line('M-1550 0h4e3', paper, 4000),
    line('M-1550 0h4e3', stripe, 4000, '50', 'butt'),
    line('M-1550-482h4e3', PINK, 1000),
    line('M-1550-482h4e3', '#fff', 1000, '50', 'butt'),
    line('M-1525 18h4e3', '#fff', 50, '0 100'),
    line('M-1575 18h4e3', PINK, 50, '0 100'),
  ];
  return { shape, line, at, sweetly, cupcake, cone, wall };
};
