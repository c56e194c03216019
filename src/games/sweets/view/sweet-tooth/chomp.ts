import type { Sprite } from '../../../../contract/sprite.js';
import { clamp, mix, overshoot, smooth } from '../../../../kit/motion.js';
import { box, fill, square } from '../../../../kit/paint.js';
import type { ToothState } from '../../rules/sweet-tooth/state.js';
import { type Outfit, paintCostume } from '../art/costumes.js';
import { paintFigure } from '../art/figure.js';
import { type Mouth, MOUTH_Y } from '../art/sweetly.js';
import { addMoment, SPRINKLE } from '../effects.js';
import { RAINBOW, raysOf } from '../finery.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';
import { coursesOf } from '../../rules/sweet-tooth/orders.js';

/** She bites this long after the cake has dropped, and is on her way home when the rules clear the board. */
export const BITE_SECONDS = 0.6;
const SECONDS = 1.15;
const LEAVING_SECONDS = 0.25;
/** She is painted at this size and drawn larger, since a picture as large as the view would take a frame to paint. */
const PAINTED_SIZE = 7;
const VEIL = square(1, (context) => fill(context, box(-100, -100, 200, 200), '#e0337e'));

/** Sweetly leaps up until she fills the view, and takes the cake in one bite. */
export function chomp(shop: Shop<ToothState>, cell: number, outfit: Outfit): void {
  const { k, run, layout, pictures, mouth } = shop;
  const middle = shop.fromView({ x: layout.width / 2, y: layout.height * 0.58 });
  const cake = shop.pointOf(cell);
  const span = Math.max(layout.width, layout.height);
  const pieces = coursesOf(run.state);
  const giant = (shape: Mouth): Sprite =>
    pictures.square(`giant${shape}${pieces}`, PAINTED_SIZE, (context) => {
      paintFigure(context, run.own.hero, { mood: 3, mouth: shape, isCrowned: !pieces });
      paintCostume(context, outfit, pieces, run.own.hero);
    });

  // Under the particles, so that the bite's sprinkles show.
  addMoment(shop, LAYER.giant, SECONDS, (batch, share) => {
    const time = share * SECONDS;
    const sinceBite = time - BITE_SECONDS;
    const presence = Math.min(overshoot(time * 3), smooth((SECONDS - time) / LEAVING_SECONDS));
    // Under reduced motion she fades in and out instead.
    const [near, alpha] = run.calm ? [1, clamp(presence)] : [presence, 1];
    const size = mix(layout.hero.size, Math.min(layout.width * 1.15, layout.height), near);
    const squash = sinceBite > 0 ? 0.12 * Math.cos(sinceBite * 24) * Math.exp(-sinceBite * 4) : -0.1 * time;
    const [x, y] = [mix(mouth.x, middle.x, near), mix(mouth.y, middle.y, near)];
    const scale = size / PAINTED_SIZE;
    batch.sprite(VEIL, middle.x, middle.y, { scale: 2 * span, alpha: 0.85 * clamp(presence) });
    batch.sprite(raysOf(shop), x, y, {
      scale: span / 2,
      angle: run.calm ? 0 : time,
      tint: 0xffd34d,
      alpha: clamp(presence),
    });
    batch.sprite(giant(sinceBite > 0 ? 'chewing' : 'open'), x, y - (size * MOUTH_Y) / 200, {
      scale: scale * (1 + squash),
      scaleY: scale * (1 - squash),
      alpha,
    });
    if (sinceBite > 0) return;
    const flown = smooth(time / BITE_SECONDS);
    batch.sprite(
      pictures.sweet({ kind: 'birthday-cake' }, 3),
      mix(cake.x, middle.x, flown),
      mix(cake.y, middle.y + 0.3, flown),
      { scale: 0.35 + 0.8 * Math.sin(flown * 2.8) },
    );
  });
  k.wait(BITE_SECONDS, () => {
    k.shake(0.3);
    run.particles.emit(middle.x, middle.y, {
      sprite: SPRINKLE,
      count: 90,
      speed: 22,
      seconds: 1,
      drag: 3,
      gravity: 6,
      spin: 9,
      scale: 2.2,
      tints: RAINBOW,
    });
  });
}
