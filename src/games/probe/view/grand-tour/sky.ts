import type { Batch } from '../../../../contract/swarm.js';
import { times } from '../../../../core/times.js';
import { clamp, smooth } from '../../../../kit/motion.js';
import { distance } from '../../rules/grand-tour/geometry.js';
import { milkyWay } from '../art/galaxy.js';
import { clouds, computed } from '../art/noise.js';
import { GLOW } from './art.js';
import { FAINT } from './colours.js';
import { shine, type View } from './draw.js';
import { climateOf } from './globes.js';

const GALAXY = milkyWay(0.5);
/** White, to be tinted. It is hollow, so that a world has dark sky behind it. */
const NEBULA = computed(300, 300, (x, y) => {
  const swirl = clouds(2 * x + 9, 2 * y);
  const far = Math.hypot(x, y);
  const gas = smooth(clouds(3 * x + 3 * swirl, 3 * y - 3 * swirl) * 2.6 - 0.95) ** 2;
  return (channel) => (channel < 3 ? 255 : 255 * (gas + 0.1) * smooth(3 - 3 * far) * smooth(far * 4 - 0.3));
});
const SPECK_COUNT = 330;
/** `x` and `y` are in widths and heights of the picture, and `parallax` is the share of the camera's movement that one shows. */
const SPECKS = times(SPECK_COUNT, (at) => {
  const nearness = (at / SPECK_COUNT) ** 7;
  const scale = (2 * (1.4 + (at % 3) * 0.6 + 5 * nearness)) / GLOW.width;
  return {
    x: Math.sin(at * 1.3) * 1e5,
    y: Math.sin(at * 2.9) * 1e5,
    parallax: 0.02 + 0.5 * nearness,
    look: { scale, tint: at % 5 ? FAINT : 0xffddb4, alpha: 0.9 - 0.6 * nearness, glow: true },
  };
});

/** Stars and dust at many depths, which show the probe's speed. One that leaves by an edge comes back by the other. */
function drawSpecks(batch: Batch, { camera, half }: View): void {
  const [width, height] = [2 * half.x + 20, 2 * half.y + 20];
  for (const { x, y, parallax, look } of SPECKS) {
    const across = x - (camera.x * parallax) / width;
    const down = y - (camera.y * parallax) / height;
    batch.sprite(GLOW, (across - Math.round(across)) * width, (down - Math.round(down)) * height, look);
  }
}

/** In the picture's own units, round its middle. Each world lends the sky its colour. */
export function drawSky(batch: Batch, view: View): void {
  const { run, state, camera, half } = view;
  const { backdrop, field } = run.own;
  // Our own sky is only a faint glow on a host's.
  const glow = !!(backdrop ?? field);
  const strength = glow ? 0.45 : 1;
  const reach = Math.hypot(half.x, half.y);
  const angle = (camera.x + camera.y) / 5000;
  if (!backdrop)
    batch.sprite(GALAXY, 0, 0, { scale: (2.1 * reach) / GALAXY.width, angle, alpha: strength, glow });
  for (const world of state.worlds) {
    const alpha = 0.55 * strength * clamp(1.15 - distance(camera, world) / 1300);
    const place = { x: (world.x - camera.x) / 5, y: (world.y - camera.y) / 5 };
    // A twin or a dwarf shares the sky of its stop.
    if (alpha > 0.02 && world === state.worlds.find(({ stop }) => stop === world.stop))
      shine(batch, place, 1.4 * reach, climateOf(state.worlds, world).sky, alpha, NEBULA, world.radius);
  }
  drawSpecks(batch, view);
}
