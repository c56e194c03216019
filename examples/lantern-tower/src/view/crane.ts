// The crane, and the storey that hangs from it.
import { actorsFor, type Kaboom, type RunView } from 'arcade-elements/kit';
import { FALL_TICKS, type Load, type State, TURNS_TO_TIRE } from '../rules/state.js';
import type { Camera } from './camera.js';
import { floorY, STOREY_HEIGHT, Z } from './shared.js';
import { storeyLook } from './tower.js';

const DROP_HEIGHT = 30;
const CORD_HEIGHT = 50;

export function addCrane(k: Kaboom, run: RunView<State>, camera: Camera): void {
  const { state } = run;
  const hangingY = (): number => floorY(camera.level) - DROP_HEIGHT;

  const bird = k.add([k.sprite('hero', { anim: 'fly' }), k.pos(), k.anchor('center'), k.z(Z.crane + 0.5)]);
  bird.onUpdate(() => {
    const { x, speed, turns } = state.crane;
    const bob = run.calm ? 0 : 3 * Math.sin(k.time() * 5);
    // The rules move 60 times a second. With `blend`, a faster screen shows the places in between.
    bird.pos = k.vec2(k.lerp(x - speed, x, run.blend), hangingY() - STOREY_HEIGHT - CORD_HEIGHT + bob);
    bird.flipX = speed < 0;
    bird.animSpeed = turns === TURNS_TO_TIRE - 1 ? 2.5 : 1;
  });

  const loads = (): Load[] => (state.load ? [state.load] : []);
  const loadAtStart = state.load;
  k.add([
    k.z(Z.crane),
    actorsFor(loads, (parent, load) => {
      const actor = parent.add([k.pos(), k.scale(), storeyLook(k, load)]);
      if (load !== loadAtStart)
        k.tween(0.2, 1, 0.25, (scale) => (actor.scale = k.vec2(scale)), k.easings.easeOutBack);
      actor.onUpdate(() => {
        const fall = load.fallen ? (load.fallen - 1 + run.blend) / FALL_TICKS : 0;
        actor.pos = k.vec2(k.lerp(load.lastX, load.x, run.blend), hangingY() + DROP_HEIGHT * fall ** 2);
      });
      actor.onDraw(() => {
        if (load.fallen) return;
        const [left, right] = [-1, 1].map((side) => k.vec2((side * (load.width - 6)) / 2, -STOREY_HEIGHT));
        const knot = bird.pos.sub(actor.pos).add(0, 8);
        for (const p2 of [left, right]) k.drawLine({ p1: knot, p2, width: 1.5, color: k.rgb(255, 214, 140) });
      });
      return actor;
    }),
  ]);
}
