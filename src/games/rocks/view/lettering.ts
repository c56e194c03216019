import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';

// Each letter is points on a grid 4 wide and 6 high, two digits to a point. A comma lifts the pen.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789×+−▸/: ';
const STROKES = (
  '0602204246,0444 0333444536060030414233 40000646 00204244260600 40000646,0333 400006,0333 41400006464323 0006,4046,0343 ' +
  '0040,2026,0646 40462604 0006,400346 000646 0600224046 06004640 0040460600 0600404303 004044260600,2446 0600404303,1346 ' +
  '400003434606 0040,2026 00064640 002640 0006244640 0046,4006 002240,2226 00400646 ' +
  '103041453616050110 112026,1636 004043030646 00404606,1343 000343,4046 4000023243453606 400006464303 004026 0040460600,0343 4303004046 0246,0642 0343,2125 0343 01430501 0640 2122,2425'
).split(' ');
export const ADVANCE = 6.4;

export function pathOf(letter: string, at: number): string {
  const strokes = (STROKES[LETTERS.indexOf(letter)] ?? '').split(',');
  return strokes
    .map(
      (stroke) =>
        stroke &&
        `M${stroke.replace(/(.)(.)/g, (_, x: string, y: string) => `${Number(x) + at * ADVANCE} ${y} `)}`,
    )
    .join('');
}

/** Text in the single-stroke font, one em high. Text with a letter that the font lacks stays as it is. */
export function lettering(text: string, { html }: Kit): TemplateResult | string {
  const letters = [...text.toUpperCase()];
  if (!letters.every((letter) => LETTERS.includes(letter))) return text;
  return html`<span class="unseen">${text}</span
    ><svg class="lettering" viewBox="-1 -1 ${letters.length * ADVANCE - 0.4} 8" aria-hidden="true">
      <path d=${letters.map(pathOf).join('')} />
    </svg>`;
}
