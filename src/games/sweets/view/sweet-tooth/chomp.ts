import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { clamp, mix, smooth } from '../../../../kit/motion.js';
import { box, fill, linear, outlined, roundedBox, sprite, stroke } from '../../../../kit/paint.js';
import type { ToothState } from '../../rules/sweet-tooth/state.js';
import { addMoment } from '../effects.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';

/** The jaws meet this long after the cake has dropped, a little before the rules clear the board. */
export const BITE_TICKS = 40;
const SECONDS = 1.15;
const TEETH = 8;

/** An upper jaw, with its teeth along the bottom edge. */
const JAW = sprite(TEETH, 5, (context) => {
  context.translate(-TEETH / 2, -2.5);
  fill(
    context,
    box(0, 0, TEETH, 4.2),
    linear(context, 0, 0, 0, 4.2, '#5b0a30', '#a8124e', '#e83e80', '#ff9dc0'),
  );
  for (let tooth = 0; tooth < TEETH; tooth++) {
    const enamel = linear(context, 0, 3.6, 0, 5, '#cfe6fa', '#fff', '#fff');
    outlined(context, roundedBox(tooth + 0.04, 3.6, 0.92, 1.35, 0.32), enamel, '#5b2b45', 0.04);
    stroke(context, `M${tooth + 0.22} 4.1v.5`, '#cfe6fa', 0.09);
  }
});

/** The cake drops, and jaws as wide as the view gape, snap shut on the board and draw back. */
export function chomp(shop: Shop<ToothState>, cell: number): void {
  const { k, run, layout, pictures } = shop;
  const middle = shop.fromView({ x: layout.width / 2, y: layout.height / 2 });
  const from = shop.pointOf(cell);
  const bite = BITE_TICKS / TICKS_PER_SECOND / SECONDS;
  addMoment(shop, LAYER.top, SECONDS, (batch, share) => {
    const risen = smooth(share / (bite * 0.6));
    const cake = pictures.sweet({ kind: 'birthday-cake' }, 3.4);
    const gape = share < bite ? 1 - 0.5 * risen - 0.5 * (share / bite) ** 10 : smooth((share - 0.76) / 0.24);
    const height = Math.max(layout.height / 2, layout.width * 0.45);
    if (share < bite)
      batch.sprite(cake, mix(from.x, middle.x, risen), mix(from.y, middle.y, risen), {
        scale: mix(0.3, 1, risen),
      });
    // Under reduced motion they are shut from the start, and fade in and out.
    for (const side of [-1, 1])
      batch.sprite(
        JAW,
        middle.x,
        middle.y + side * (height / 2 + (run.calm ? 0 : (gape * layout.height) / 2)),
        {
          scale: (layout.width + 0.6) / JAW.width,
          scaleY: (-side * (height + 0.1)) / JAW.height,
          alpha: run.calm ? clamp(1 - 2 * gape) : 1,
        },
      );
  });
  k.wait(SECONDS * bite, () => k.shake(0.3));
}
