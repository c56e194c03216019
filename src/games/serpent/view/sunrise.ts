import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { overshoot, smooth } from '../../../kit/motion.js';
import type { Cell } from '../rules/state.js';
import { HALO, SUN_RAYS, sunOf } from './art/shared.js';
import { LAYER } from './layers.js';
import type { Spine } from './spine.js';

const FACE = sunOf(8.4);
/** The radius of the whole picture in cells, at its own size. */
const RADIUS = 9.2;

/** The serpent coils into a ring, and the sun blooms inside it. */
export function addSunrise(k: Kaboom, run: RunView, { x, y }: Cell, radius: number, spine: Spine): void {
  const size = radius / RADIUS;
  const sun = k.add([k.pos(x, y), k.scale(1), k.z(LAYER.sunrise)]);
  const dawn = sun.add([
    k.painted(HALO, { glow: true }),
    k.scale(RADIUS),
    k.color(255, 150, 40),
    k.opacity(0),
  ]);
  const rays = sun.add([k.painted(SUN_RAYS), k.rotate(0), k.opacity(0)]);
  const face = sun.add([k.painted(FACE), k.opacity(0)]);
  sun.onUpdate(() => {
    const { sinceEnd: seconds, calm } = run;
    dawn.opacity = rays.opacity = face.opacity = smooth((seconds - 0.3) / 0.6);
    sun.scaleTo(size * (calm ? 1 : overshoot((seconds - 0.45) / 0.9)));
    if (calm) return;
    rays.angle = seconds * 14;
    spine.coil = { share: smooth(seconds / 0.9), x, y, radius: 5.05 * size, angle: seconds * 2.2 };
  });
}
