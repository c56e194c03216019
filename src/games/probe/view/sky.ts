import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import { type ProbeState, VIEW_RADIUS } from '../rules/state.js';
import { milkyWay } from './art/galaxy.js';
import { SUN, SUNWARD } from './art/space.js';
import { LAYER } from './layers.js';
import { STARS_IN_VIEW } from './settings.js';
import type { Starfield } from './stars.js';

const SUN_DISTANCE = 235;
/** By the brightness setting. */
const GALAXIES: Record<string, Sprite> = { low: milkyWay(0.7), medium: milkyWay(1.05), high: milkyWay(1.55) };

/** It is too far off to move with the camera, so it is fixed, and only turns with it. */
export function addSky(k: Kaboom, run: RunView<ProbeState>, stars: Starfield): void {
  const chosenGalaxy = (): Sprite => GALAXIES[String(run.settings.brightness)];
  const sky = k.add([k.pos(k.center()), k.scale(k.camScale()), k.rotate(0), k.fixed(), k.z(LAYER.sky)]);
  const galaxy = sky.add([k.painted(chosenGalaxy()), k.scale((2.02 * VIEW_RADIUS) / chosenGalaxy().width)]);
  sky.add([
    k.swarm((batch) => {
      const { starDensity, speedHack } = run.settings;
      stars.draw(batch, k.camPos(), STARS_IN_VIEW[String(starDensity)], !!speedHack);
    }),
  ]);
  const sun = sky.add([
    k.painted(SUN, { glow: true }),
    k.pos(Math.cos(SUNWARD) * SUN_DISTANCE, Math.sin(SUNWARD) * SUN_DISTANCE),
    k.rotate(0),
  ]);
  sky.onUpdate(() => {
    sky.angle = k.camRot();
    // Its spikes come from the lens, so they stay upright.
    sun.angle = -sky.angle;
    galaxy.picture = chosenGalaxy();
  });
}
