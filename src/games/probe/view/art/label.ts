import type { Sprite } from '../../../../contract/sprite.js';
import { sprite } from '../../../../kit/paint.js';

const labels = new Map<string, Sprite>();

/** White with a dark edge, to be tinted. The type is 26 units high. */
export function label(text: string): Sprite {
  const made =
    labels.get(text) ??
    sprite(8 + 26 * text.length, 30, (context) => {
      context.font = '700 26px system-ui,sans-serif';
      context.textAlign = 'center';
      context.strokeStyle = '#0a0e20';
      context.lineWidth = 5;
      context.strokeText(text, 0, 9);
      context.fillStyle = '#fff';
      context.fillText(text, 0, 9);
    });
  labels.set(text, made);
  return made;
}
