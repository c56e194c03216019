import type { Kit } from '../../../../contract/cartridge.js';
import { canvasOf, type Context, square } from '../../../../kit/paint.js';
import { paintFigure } from '../art/figure.js';
import { SLIME } from '../pictures.js';
import type { TOOTH_PAINTERS } from './art.js';
import { paintBolt } from './gauges.js';
import { sayLater } from './later-words.js';

const PICTURE_PX = 120;
/** Small enough not to touch the next row's. */
const SCALE = 0.68;

/** Fills a description list with the rules, each beside a picture. */
export function fillHelp(list: HTMLElement, { say, own }: Kit, painters: typeof TOOTH_PAINTERS): void {
  const sweetlyIn = (mood: number) => (context: Context) =>
    paintFigure(context, own.hero, { mood, isCrowned: true });
  const rows: [paint: (context: Context) => void, ...words: string[]][] = [
    [own.hazard?.sprite(200, { thorns: SLIME }).paint ?? painters.plaque, 'plaqueHelp'],
    [painters.toothbrush, 'brushHelp'],
    [paintBolt, 'streakHelp'],
    [sweetlyIn(4), 'rush', 'rushHelp'],
    [painters['birthday-cake'], 'cakeHelp'],
    [sweetlyIn(0), 'toothache', 'toothacheHelp'],
    [painters['sugar-star'], 'specialsHelp'],
    [painters.wall, 'wall'],
  ];
  for (const [paint, ...words] of rows) {
    const [term, description] = ['dt', 'dd'].map((tag) => list.appendChild(document.createElement(tag)));
    const picture = square(1, (context) => {
      context.scale(SCALE, SCALE);
      paint(context);
    });
    term.ariaHidden = 'true';
    term.append(canvasOf(picture, PICTURE_PX));
    description.textContent = words.map((word) => sayLater(say, word)).join(' ');
  }
}
