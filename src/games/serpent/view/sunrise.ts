import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { overshoot, smooth } from '../../../kit/motion.js';
import type { SerpentState } from '../rules/state.js';
import { HALO, SUN_FACE, SUN_RAYS } from './art/things.js';
import type { Camera } from './camera.js';
import { LAYER } from './layers.js';
import type { Spine } from './spine.js';

/** The serpent coils into a ring in the middle of the view, and the sun blooms inside it. */
export function addSunrise(k: Kaboom, run: RunView<SerpentState>, camera: Camera, spine: Spine): void {
  const { x, y, halfWidth, halfHeight } = camera;
  const size = Math.min(halfWidth, halfHeight, 11) / 9.2;
  const sun = k.add([k.pos(x, y), k.z(LAYER.sunrise)]);
  const dawn = sun.add([
    k.painted(HALO, { glow: true }),
    k.scale(Math.max(halfWidth, halfHeight) * 0.8),
    k.color(255, 122, 24),
    k.opacity(0),
  ]);
  const rays = sun.add([k.painted(SUN_RAYS), k.scale(1), k.rotate(0), k.opacity(0)]);
  const face = sun.add([k.painted(SUN_FACE), k.scale(1), k.opacity(0)]);
  sun.onUpdate(() => {
    const { sinceEnd: seconds, calm } = run;
    const bloom = calm ? 1 : overshoot((seconds - 0.45) / 0.9);
    rays.opacity = face.opacity = smooth((seconds - 0.3) / 0.6);
    dawn.opacity = 0.8 * face.opacity;
    rays.scaleTo(size * bloom);
    face.scaleTo(size * bloom * 1.12);
    if (calm) return;
    rays.angle = seconds * 14;
    Object.assign(spine.coil, {
      share: smooth(seconds / 0.9),
      x,
      y,
      radius: 5.05 * size,
      angle: seconds * 2.2,
    });
  });
}
