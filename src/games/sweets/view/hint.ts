import type { Sprite } from '../../../contract/sprite.js';
import { mix, smooth } from '../../../kit/motion.js';
import { outlined, roundedBox, square, stroke } from '../../../kit/paint.js';
import { exchange, type Swap } from '../rules/board.js';
import { findLines } from '../rules/lines.js';
import { plate } from './art/shop.js';
import { COCOA } from './art/sweets.js';
import { LAYER } from './layers.js';
import type { Shop } from './shop.js';

const BEAT_SECONDS = 1.25;
const LIT = plate('#8fe0ff', '#fff');
/** It points at the origin. */
const HAND = square(2.6, (context) =>
  outlined(
    context,
    'M-7 7a7 7 0 0 1 14 0v24q7-7 13 1 8-6 12 4 10-3 12 7v18q0 13-7 22H4L-21 53q-4-13 7-8l7 7z',
    '#fff',
    COCOA,
    3,
  ),
);

const keycap = (halfWidth: number, mark: string): Sprite =>
  square(1.4, (context) => {
    outlined(context, roundedBox(-halfWidth, -42, 2 * halfWidth, 84, 18), '#fff', COCOA, 6);
    stroke(context, mark, COCOA, 10);
  });
/** A space bar, and an arrow key that points to the right. */
const [SPACE_KEY, ARROW_KEY] = [keycap(88, 'M-44-6V12H44V-6'), keycap(42, 'M-20 0H20M4-18L22 0 4 18')];

/** Lights the sweets that a hint would line up, and shows a player the swipe. With `showsKeys`, the first hint has its keys too. */
export function addHint(shop: Shop, hintNow: () => Swap | null, showsKeys = false): void {
  const { run } = shop;
  const { state } = run;

  function shown(): { lit: number[]; from: number; to: number } | undefined {
    const hint = state.phase === 'settled' && !state.outcome && hintNow();
    if (!hint) return undefined;
    const after = { ...state, cells: [...state.cells] };
    exchange(after, hint);
    const lined = findLines(after).flatMap(({ cells }) => cells);
    const [from, to] = lined.includes(hint[1]) ? hint : [hint[1], hint[0]];
    return { lit: [from, ...lined.filter((cell) => cell !== to)], from, to };
  }

  shop.addSwarm(LAYER.hint, (batch, time) => {
    for (const cell of shown()?.lit ?? []) {
      const { x, y } = shop.pointOf(cell);
      batch.sprite(LIT, x, y, { scale: 1.06 + 0.04 * Math.sin(time * 5) });
    }
  });
  shop.addSwarm(LAYER.top, (batch, time) => {
    const hint = run.device && shown();
    if (!hint) return;
    const [from, to] = [shop.pointOf(hint.from), shop.pointOf(hint.to)];
    const beat = (time / BEAT_SECONDS) % 1;
    const along = smooth(beat * 2.5 - 0.4);
    if (showsKeys && !state.score && run.device === 'keyboard') {
      const { x, y } = shop.fromView(shop.layout.meter);
      batch.sprite(SPACE_KEY, x - 0.4, y, { scale: beat < 0.2 ? 0.9 : 1 });
      batch.sprite(ARROW_KEY, x + 0.8, y, {
        scale: along && along < 1 ? 0.9 : 1,
        angle: Math.atan2(to.y - from.y, to.x - from.x),
      });
    }
    batch.sprite(HAND, mix(from.x, to.x, along), mix(from.y, to.y, along), {
      // It leans away from the nearer edge.
      angle: from.x > state.cols - 3 ? 0.6 : -0.6,
      alpha: smooth(6 - 6 * beat),
    });
  });
}
