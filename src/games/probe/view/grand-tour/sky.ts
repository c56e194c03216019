import type { Batch } from '../../../../contract/swarm.js';
import { clamp, smooth } from '../../../../kit/motion.js';
import { distance, wrap } from '../../rules/grand-tour/geometry.js';
import { milkyWay } from '../art/galaxy.js';
import { clouds, computed } from '../art/noise.js';
import { FAINT } from './colours.js';
import { ORIGIN, put, shine, type View } from './draw.js';
import { climateOf } from './globes.js';

const GALAXY = milkyWay(0.5);
/** White, to be tinted. It is hollow, so that a world has dark sky behind it. */
const NEBULA = computed(300, 300, (x, y) => {
  const swirl = clouds(2 * x + 9, 2 * y);
  const far = Math.hypot(x, y);
  const gas = smooth(clouds(3 * x + 3 * swirl, 3 * y - 3 * swirl) * 2.6 - 0.95) ** 2;
  return (channel) => (channel < 3 ? 255 : 255 * (gas + 0.1) * smooth(3 - 3 * far) * smooth(far * 4 - 0.3));
});
const SPECKS = 330;

/** Stars and dust at many depths, which show the probe's speed. */
function drawSpecks(batch: Batch, { camera, half }: View): void {
  for (let at = 0; at < SPECKS; at++) {
    const nearness = (at / SPECKS) ** 7;
    const slide = (scatter: number, moved: number, reach: number): number =>
      wrap(Math.sin(at * scatter) * 1e5 - moved * (0.02 + 0.5 * nearness), 2 * reach + 20) - reach - 10;
    const place = { x: slide(1.3, camera.x, half.x), y: slide(2.9, camera.y, half.y) };
    shine(batch, place, 1.4 + (at % 3) * 0.6 + 5 * nearness, at % 5 ? FAINT : 0xffddb4, 0.9 - 0.6 * nearness);
  }
}

/** In the picture's own units, round its middle. Each world lends the sky its colour. */
export function drawSky(batch: Batch, view: View): void {
  const { state, camera, half } = view;
  const reach = Math.hypot(half.x, half.y);
  put(batch, GALAXY, ORIGIN, (2.1 * reach) / GALAXY.width, (camera.x + camera.y) / 5000);
  for (const world of state.worlds) {
    const alpha = 0.55 * clamp(1.15 - distance(camera, world) / 1300);
    const place = { x: (world.x - camera.x) / 5, y: (world.y - camera.y) / 5 };
    // A twin or a dwarf shares the sky of its stop.
    if (alpha > 0.02 && world === state.worlds.find(({ stop }) => stop === world.stop))
      shine(batch, place, 1.4 * reach, climateOf(state.worlds, world).sky, alpha, NEBULA, world.radius);
  }
  drawSpecks(batch, view);
}
