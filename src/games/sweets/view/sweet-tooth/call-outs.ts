import type { Sprite } from '../../../../contract/sprite.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { outlined, roundedBox, sprite } from '../../../../kit/paint.js';
import { COCOA } from '../art/sweets.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';
import { sayLater } from './later-words.js';

/** The widest that one may be, in heights of its type. A longer text is squeezed. */
const MOST_WIDTH = 13;
const TYPE_PX = 100;

/** Shows a word of the game's, or any other text, on a ribbon. `size` is the height of its type. */
export type CallOut = (word: string, place: Vector, tint: number, size: number, seconds?: number) => void;

/** White on cocoa, so that the letters can be tinted. */
export function ribbon(text: string, size: number): Sprite {
  return sprite((MOST_WIDTH + 1.2) * size, 1.7 * size, (context) => {
    context.scale(size / TYPE_PX, size / TYPE_PX);
    context.font = `800 ${TYPE_PX}px system-ui,sans-serif`;
    context.textAlign = 'center';
    const width = Math.min(context.measureText(text).width, MOST_WIDTH * TYPE_PX);
    outlined(context, roundedBox(-width / 2 - 44, -72, width + 88, 144, 72), COCOA, '#fff', 8);
    context.fillStyle = '#fff';
    context.fillText(text, 0, 35, width);
  });
}

/** A call-out takes the place of any other at the same spot. */
export function addCallOuts(shop: Shop): CallOut {
  const { k, run } = shop;
  const ribbons = new Map<string, Sprite>();
  const shown = new Map<string, Vector & { picture: Sprite; tint: number; since: number; seconds: number }>();
  shop.addSwarm(LAYER.callOuts, (batch, time) => {
    for (const { picture, x, y, tint, since, seconds } of shown.values()) {
      const age = time - since;
      if (age < seconds)
        batch.sprite(picture, x, y, {
          tint,
          scale: run.calm ? 1 : overshoot(age * 5),
          alpha: clamp(5 * (seconds - age)),
        });
    }
  });
  return (word, { x, y }, tint, size, seconds = 1.1) => {
    const picture = ribbons.get(word) ?? ribbon(sayLater(run.say, word), size);
    ribbons.set(word, picture);
    shown.set(`${x} ${y}`, { picture, x, y, tint, since: k.time(), seconds });
  };
}
