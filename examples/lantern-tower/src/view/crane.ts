// The crane, and the storey that hangs from it.
import { actorsFor, type Kaboom, type RunView } from 'arcade-elements/kit';
import type { GameObj, PosComp } from 'kaboom';
import { FALL_TICKS, type Load, type State, TURNS_TO_TIRE } from '../rules/state.js';
import type { Camera } from './camera.js';
import { CORD, floorY, STOREY_HEIGHT, Z } from './shared.js';
import { storeyLook } from './tower.js';

const DROP_HEIGHT = 30;
const CRANE_HEIGHT = DROP_HEIGHT + STOREY_HEIGHT + 56;

/** Once the run is over, it flies away. */
export function addCrane(k: Kaboom, run: RunView<State>, camera: Camera): GameObj<PosComp> {
  const crane = k.add([k.sprite('hero', { anim: 'fly' }), k.pos(), k.anchor('center'), k.z(Z.crane)]);
  crane.onUpdate(() => {
    const { x, speed, turns } = run.state.crane;
    const bob = run.calm ? 0 : 3 * Math.sin(k.time() * 5);
    const away = k.vec2(Math.sign(speed) * 260, -220 * run.sinceEnd).scale(run.sinceEnd);
    // The rules move 60 times a second. With `blend`, a faster screen shows the places in between.
    crane.pos = away.add(k.lerp(x - speed, x, run.blend), floorY(camera.level) - CRANE_HEIGHT + bob);
    crane.flipX = speed < 0;
    crane.animSpeed = turns === TURNS_TO_TIRE - 1 ? 2.5 : 1;
    crane.hidden = run.sinceEnd > (run.calm ? 0.7 : 3.5);
  });
  return crane;
}

export function addLoad(k: Kaboom, run: RunView<State>, camera: Camera, crane: GameObj<PosComp>): void {
  const loads = (): Load[] => (run.state.load ? [run.state.load] : []);
  const loadAtStart = run.state.load;
  k.add([
    k.z(Z.load),
    actorsFor(loads, (parent, load) => {
      const actor = parent.add([k.pos(), k.scale(), storeyLook(k, load)]);
      if (load !== loadAtStart)
        k.tween(0.2, 1, 0.25, (scale) => (actor.scale = k.vec2(scale)), k.easings.easeOutBack);
      actor.onUpdate(() => {
        const fall = load.fallen ? (load.fallen - 1 + run.blend) / FALL_TICKS : 0;
        const y = floorY(camera.level) - DROP_HEIGHT * (1 - fall ** 2);
        actor.pos = k.vec2(k.lerp(load.lastX, load.x, run.blend), y);
      });
      actor.use(
        k.swarm((batch) => {
          const knot = crane.pos.sub(actor.pos).add(0, 12);
          for (const side of load.fallen ? [] : [-1, 1])
            batch.line(CORD, knot.x, knot.y, (side * (load.width - 6)) / 2, -STOREY_HEIGHT, {
              tint: 0xffd68c,
            });
        }),
      );
      return actor;
    }),
  ]);
}
