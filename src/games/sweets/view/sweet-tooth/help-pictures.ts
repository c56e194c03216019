import { canvasOf, type Context, square } from '../../../../kit/paint.js';
import { paintBody, paintFace } from '../art/sweetly.js';
import type { TOOTH_PAINTERS } from './art.js';
import { paintBolt } from './gauges.js';

const PICTURE_PX = 120;
/** Small enough not to touch the next row's. */
const SCALE = 0.8;

function paintRush(context: Context): void {
  paintBody(context, 4, true);
  paintFace(context, 4, 'resting', false);
}

/** Puts a picture in each of the help's rows. */
export function fillHelp(frames: HTMLElement[], painters: typeof TOOTH_PAINTERS): void {
  const rows = [
    painters.plaque,
    paintBolt,
    paintRush,
    painters.toothbrush,
    painters['birthday-cake'],
    painters['sugar-star'],
  ];
  rows.forEach((paint, at) => {
    const picture = square(1, (context) => {
      context.scale(SCALE, SCALE);
      paint(context);
    });
    frames[at].ariaHidden = 'true';
    frames[at].append(canvasOf(picture, PICTURE_PX));
  });
}
