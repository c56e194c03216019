import type { Sprite } from '../../../../contract/sprite.js';
import { paintLettering } from '../../../../kit/lettering.js';
import { sprite } from '../../../../kit/paint.js';

const labels = new Map<string, Sprite>();

/** White with a dark edge, to be tinted. The type is 26 units high. */
export function label(text: string): Sprite {
  const made =
    labels.get(text) ??
    sprite(8 + 26 * text.length, 30, (context) =>
      paintLettering(context, text, {
        font: '700 26px system-ui,sans-serif',
        baseline: 9,
        edge: '#0a0e20',
        edgeWidth: 5,
      }),
    );
  labels.set(text, made);
  return made;
}
