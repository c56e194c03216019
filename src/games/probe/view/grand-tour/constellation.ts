import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { SECTORS } from '../../rules/grand-tour/survey.js';
import { SUNWARD } from '../../rules/grand-tour/system.js';
import * as art from './art.js';
import { FAINT, GOLD } from './colours.js';
import { polar, put, shine, streak, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { drawStars } from './worlds.js';

/** The route that was flown, stretched to fill the picture. `share` of it has been drawn so far. */
export function drawConstellation(batch: Batch, { state, half }: View, share: number): void {
  const { worlds, route } = state;
  const sun = worlds.at(-1);
  const size = Math.hypot(half.x, half.y) / 19;
  function fitted(axis: 'x' | 'y'): (place: Vector) => number {
    const places = worlds.map((world) => world[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return (place) =>
      clamp(
        ((2 * (place[axis] - least)) / (most - least) - 1) * (half[axis] - 2.8 * size),
        4 - half[axis],
        half[axis] - 4,
      );
  }
  const [across, down] = [fitted('x'), fitted('y')];
  const charted = (place: Vector): Vector => ({ x: across(place), y: down(place) });
  const join = (places: Vector[], tint: number, alpha: number): void =>
    places
      .map(charted)
      .forEach((place, at, all) => streak(batch, art.THREAD, all[at - 1] ?? place, place, tint, alpha));
  join(
    worlds.filter(({ instrument }) => !instrument),
    FAINT,
    0.3,
  );
  join(
    route.filter((_, at) => at % 6 === 0 && at < route.length * share),
    GOLD,
    1,
  );
  worlds.forEach((world, at) => {
    const { find, instrument, stop } = world;
    const isTwin = !instrument && worlds[at - 1]?.stop === stop;
    const place = polar(charted(world), SUNWARD, isTwin ? size : 0);
    const radius = size * overshoot(share * 8 - at / 2) * (instrument ? 0.5 : world === sun ? 1.6 : 1);
    if (world.unseen === SECTORS && world !== sun)
      return put(batch, instrument ? art.BADGES[instrument] : art.UNKNOWN, place, radius / 22, 0, FAINT);
    shine(batch, place, 3.5 * radius, climateOf(worlds, world).air, 0.8);
    put(batch, globeOf(worlds, world), place, radius / world.radius);
    if (world !== sun) put(batch, art.SHADE, place, radius / 70, SUNWARD);
    if (!instrument)
      drawStars(batch, world, polar(place, 2, radius + 0.5 * size), Math.min(radius, size) / 32);
    if (find?.isTaken) put(batch, art.BADGES[find.kind], polar(place, -0.8, 1.7 * radius), radius / 26);
  });
}
