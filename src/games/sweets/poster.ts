import type { PosterArt } from '../../contract/lit.js';

export const tagline = 'Match three sweets. Feed a tired tooth.';

const COCOA = '#5b2b45';
const PINK = '#ff7aa8';

/** Sweetly under the shop's awning, with sweets on their way to her. */
export const art: PosterArt = (svg) => {
  const shape = (path: string, fill: string): unknown => svg`<path d=${path} fill=${fill} />`;
  const line = (path: string, colour: string, width: number, dashes = 'none', cap = 'round'): unknown =>
    svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} stroke-linecap=${cap} />`;
  const at = (x: number, y: number, turn: number, size: number, ...parts: unknown[]): unknown =>
    svg`<g transform="translate(${x} ${y})rotate(${turn})scale(${size})">${parts}</g>`;
  const cupcake = [
    shape('M-60 16H60L46 78H-46z', '#ffb62e'),
    line('M-26 34l4 40M0 34v40M26 34l-4 40', '#d6840f', 5),
    shape(
      'M-52-16Q-82-8-72 16Q-64 32 0 32T72 16Q82-8 52-16Q62-42 32-48Q36-74 6-86Q4-70-16-66Q-38-62-34-46Q-62-40-52-16',
      '#fff3c4',
    ),
    line('M-50-14Q0 6 50-16M-32-44Q0-30 30-46', '#f0b96e', 5),
  ];
  const cone = (flavour: string): unknown => [
    shape('M-40 0H40L0 90z', '#f0b96e'),
    line('M-24 22l34 34M24 22l-34 34', '#d6840f', 4),
    shape('M-52-20C-60-104 60-104 52-20Q70 12 34 7Q14 26 0 10Q-22 24-36 7Q-70 10-52-20', flavour),
  ];
  const arms = 'M54 8Q76 4 84-16M-54 8Q-76 4-84-16';
  return svg`${shape('M-2e3-2e3h5e3v5e3h-5e3z', '#ffdbe7')}${line('M-1550 0h4e3', '#ffebf1', 2000, '50', 'butt')}
    ${line('M-1550-482h4e3', PINK, 1000)}${line('M-1550-482h4e3', '#fff', 1000, '50', 'butt')}
    ${line('M-1525 18h4e3', '#fff', 50, '0 100')}${line('M-1575 18h4e3', PINK, 50, '0 100')}
    ${line('M450 200h0', '#fff3c4', 280)}
    ${['#5fdcb0', '#ffb62e', PINK, '#b488fa'].map((colour, row) => line(`M-300 ${110 + row * 50}q200-90 400 0t400 0 400 0 400 0`, colour, 7, `9 ${131 + row * 23}`))}
    <g stroke=${COCOA} stroke-width="6" stroke-linejoin="round">
      ${at(292, 128, -14, 0.56, cupcake)}${at(768, 150, 14, 0.5, cupcake)}
      ${at(612, 128, 16, 0.6, cone('#5fdcb0'))}${at(134, 150, -16, 0.54, cone(PINK))}
      ${at(
        238,
        240,
        8,
        0.56,
        shape('M-84 4L44-62Q78-52 82-18V58L-84 72z', '#3fa9f5'),
        ['#f0264d', '#ffb62e', '#ffe14d', '#5fdcb0'].map((colour, layer) =>
          line(`M-80 ${13 + layer * 12.5}L79 ${-8 + layer * 13.5}`, colour, 14, 'none', 'butt'),
        ),
        shape('M-84 4L44-62Q80-52 82-18z', '#b488fa'),
      )}
      ${at(664, 244, -8, 0.52, shape('M-74-26C-74-58 74-58 74-26V54C74 86-74 86-74 54z', '#d6840f'), line('M-60-24Q0 6 60-24M-44-14v26M4-8v20M42-14v30', COCOA, 20), line('M0-48h0', '#f0264d', 34))}
      <g stroke-width="3.5">
        ${at(450, 190, 0, 1.3, line(arms, COCOA, 16), line(arms, '#fff', 9), shape('M0-52C14-52 20-64 38-62C62-58 66-28 60-4C55 16 50 28 47 52C45 74 38 88 28 88C14 88 16 48 0 48S-14 88-28 88C-38 88-45 74-47 52C-50 28-55 16-60-4C-66-28-62-58-38-62C-20-64-14-52 0-52', '#fff'), shape('M-16-54l-5-22 12 9 9-14 9 14 12-9-5 22q-16 4-32 0', '#ffe14d'), line('M-24-15v5M24-15v5', COCOA, 19), line('M-27-17h0M21-17h0', '#fff', 8), line('M-42 9h6M42 9h-6', '#ffdbe7', 14), shape('M-16 8H16Q15 30 0 30T-16 8', COCOA), line('M-3 24h6', PINK, 8))}
      </g>
    </g>`;
};
