import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import * as art from './art.js';
import { FAINT, GOLD, WHITE } from './colours.js';
import { polar, put, shine, streak, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { drawStars } from './worlds.js';

const MARGIN = 52;

/** The route that was flown, from corner to corner of the picture. `share` of it has been drawn so far. */
export function drawConstellation(batch: Batch, { state, half }: View, share: number): void {
  const { worlds, route } = state;
  const [first, sun] = [worlds[0], worlds[worlds.length - 1]];
  const corner = { x: MARGIN - half.x, y: MARGIN - half.y };
  const scale = (2 * distance(corner, first)) / distance(first, sun);
  const turn = bearing(corner, first) - bearing(first, sun);
  const charted = (place: Vector): Vector =>
    polar(corner, bearing(first, place) + turn, distance(first, place) * scale);
  const size = Math.hypot(half.x, half.y) / 17;
  const drawn = route
    .slice(0, route.length * clamp(share))
    .filter((_, at) => at % 6 === 0)
    .map(charted);
  drawn.forEach((place, at) => streak(batch, art.THREAD, drawn[at - 1] ?? place, place, GOLD, 1));
  worlds.forEach((world, at) => {
    const twin = worlds.find(({ stop }) => stop === world.stop) ?? world;
    const place = polar(
      charted(world),
      bearing(twin, world) + turn,
      twin === world || world.instrument ? 0 : size,
    );
    const radius = size * overshoot(share * 8 - at / 2) * (world.instrument ? 0.5 : world === sun ? 1.7 : 1);
    if (world.unseen && world !== sun) return shine(batch, place, 0.6 * radius, FAINT, 0.9, art.WAVE);
    shine(batch, place, 3.5 * radius, climateOf(worlds, world).air, 0.8);
    put(batch, globeOf(worlds, world), place, radius / world.radius);
    if (world !== sun) put(batch, art.SHADE, place, radius / 70, 0.6);
    drawStars(batch, world, { x: place.x, y: place.y + radius * 1.4 }, radius / 34);
  });
  shine(batch, drawn.at(-1) ?? corner, 16, WHITE, 1, art.SPARK);
}
