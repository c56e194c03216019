// The mark by which any picture shows that it hurts, on a field from -100 to 100.
import { cssColour } from '../core/css-colour.js';
import type { Context } from './canvas.js';

const THORNS = 9;
const [TIP, ROOT] = [95, 68];
const DARK = '#1a0f1c';

/** The picture's size, as a share of the whole. */
export const WITHIN_THORNS = 0.68;

export function paintThorns(context: Context, colour: number): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * THORNS; corner++) {
    const [angle, far] = [(Math.PI * corner) / THORNS, corner % 2 ? ROOT : TIP];
    context.lineTo(far * Math.sin(angle), -far * Math.cos(angle));
  }
  context.closePath();
  Object.assign(context, {
    fillStyle: DARK,
    strokeStyle: cssColour(colour),
    lineWidth: 10,
    lineJoin: 'round',
  });
  context.fill();
  context.stroke();
}
