import type { GameObjRaw } from 'kaboom';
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
/** Stars, flames and debris are drawn in light, so a host's sky can be no lighter than this. */
const LIGHTEST_SKY = 0.24;
/** By the brightness setting. */
const GALAXIES: Record<string, Sprite> = { low: milkyWay(0.7), medium: milkyWay(1.05), high: milkyWay(1.55) };

/** On a host's colour, which it would otherwise cover, it is a faint glow. */
function addGalaxy(k: Kaboom, sky: GameObjRaw, run: RunView<ProbeState>): void {
  const chosen = (): Sprite => GALAXIES[String(run.settings.brightness)];
  const glow = !!run.own.field;
  const galaxy = sky.add([
    k.painted(chosen(), { glow }),
    k.scale((2.02 * VIEW_RADIUS) / chosen().width),
    k.opacity(glow ? 0.4 : 1),
  ]);
  galaxy.onUpdate(() => (galaxy.picture = chosen()));
}

/** It is too far off to move with the camera, so it is fixed, and only turns with it. */
export function addSky(k: Kaboom, run: RunView<ProbeState>, stars: Starfield): void {
  const sky = k.add([k.pos(k.center()), k.scale(k.camScale()), k.rotate(0), k.fixed(), k.z(LAYER.sky)]);
  run.own.addScenery?.(k, LIGHTEST_SKY);
  if (!run.own.backdrop) addGalaxy(k, sky, run);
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
  });
}
