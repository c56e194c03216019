import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { ticksAhead } from '../../../kit/motion.js';
import { type ProbeState, VIEW_RADIUS } from '../rules/state.js';
import { addBodies, addProbe, addWreck } from './bodies.js';
import { addEffects } from './effects.js';
import { addSky } from './sky.js';
import { Starfield } from './stars.js';
import { addTrail } from './trail.js';

/** The rules move the probe through the world, and only the camera holds it in the middle, nose up. */
export function scenes(k: Kaboom, run: RunView<ProbeState>): void {
  const { probe } = run.state;
  const stars = new Starfield();

  /** `ticksOfSpin` gives how far past the state the camera has turned. */
  function setTheSky(ticksOfSpin: () => number): void {
    // Whatever its shape, the view's corners are as far off as those of 720 by 405.
    k.camScale(k.vec2(Math.hypot(k.width(), k.height()) / 2 / VIEW_RADIUS));
    k.onUpdate(() => {
      const ahead = ticksAhead(run);
      const heading = k.rad2deg(probe.angle + probe.spin * ticksOfSpin());
      k.camPos(probe.x + probe.vx * ahead, probe.y + probe.vy * ahead);
      k.camRot(run.settings.turningCamera ? -90 - heading : 0);
    });
    addSky(k, run, stars);
    addBodies(k, run);
    addEffects(k, run);
  }

  k.scene('play', () => {
    setTheSky(() => ticksAhead(run));
    addTrail(k, run);
    addProbe(k, run);
  });

  // The camera drifts on with the wreck, and slowly stops turning.
  k.scene('over', () => {
    setTheSky(() => 20 * (1 - Math.exp(-3 * run.sinceEnd)) + run.blend - 1);
    addWreck(k, run);
  });
}
