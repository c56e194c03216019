import type { Batch } from '../../../../contract/swarm.js';
import { clamp } from '../../../../kit/motion.js';
import { bearing, distance, wrap } from '../../rules/grand-tour/geometry.js';
import type { World } from '../../rules/grand-tour/state.js';
import { milkyWay } from '../art/galaxy.js';
import { STAR_FLARE } from '../art/starlight.js';
import { WAVE } from './art.js';
import { FAINT, WHITE } from './colours.js';
import { polar, put, shine, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';

const GALAXY = milkyWay(0.8);
const ORIGIN = { x: 0, y: 0 };
const SPECKS = 330;

/** How far off the Sun is when it stops being sky, and stands in its true place. */
export const sunsNearness = ({ half, camera }: View, sun: World): number =>
  0.8 *
  (Math.min(
    half.x / Math.abs(Math.cos(bearing(camera, sun))),
    half.y / Math.abs(Math.sin(bearing(camera, sun))),
  ) /
    camera.zoom +
    sun.radius);

/** Stars and dust at many depths, which show the probe's speed. */
function drawSpecks(batch: Batch, { camera, half }: View): void {
  for (let at = 0; at < SPECKS; at++) {
    const nearness = (at / SPECKS) ** 7;
    const slide = (scatter: number, moved: number, reach: number): number =>
      wrap(Math.sin(at * scatter) * 1e5 - moved * (0.02 + 0.5 * nearness), 2 * reach + 20) - reach - 10;
    const place = { x: slide(1.3, camera.x, half.x), y: slide(2.9, camera.y, half.y) };
    shine(batch, place, 1.6 + (at % 3) * 0.6 + 6 * nearness, at % 4 ? FAINT : 0xffddb4, 0.9 - 0.6 * nearness);
  }
}

/** It keeps to the edge of the picture and grows, until the probe is near enough for it to be a place. */
function drawSun(batch: Batch, view: View): void {
  const { k, run, state, camera } = view;
  const sun = state.worlds[state.worlds.length - 1];
  const [far, near] = [distance(camera, sun), sunsNearness(view, sun)];
  const size = clamp(near / far) ** 0.7 * clamp(1 - (far - near) / distance(ORIGIN, sun), 0.08);
  const radius = sun.radius * size * camera.zoom;
  const centre = polar(
    ORIGIN,
    bearing(camera, sun),
    Math.min(far, near - 0.8 * sun.radius * (1 - size)) * camera.zoom,
  );
  const turn = run.calm ? 0 : k.time() / 30;
  shine(batch, centre, 160 + 7 * radius, 0xff7838, 0.22 + 0.4 * size);
  shine(batch, centre, 12 + 2.6 * radius, 0xffd890, 1);
  for (const spin of [turn, 0.8 - turn])
    shine(batch, centre, 26 + 3 * radius, 0xffe8c0, 0.7 - 0.5 * size, STAR_FLARE, spin);
  if (size > 0.1)
    put(batch, globeOf(state.worlds, sun), centre, size * camera.zoom, turn, WHITE, size * 5 - 0.5);
  shine(batch, centre, 6 + 1.6 * radius, WHITE, 1 - 0.6 * size);
  shine(batch, centre, 1.07 * radius, 0xffe0a0, size, WAVE);
}

/** In the picture's own units, round its middle. Each world lends the sky its colour. */
export function drawSky(batch: Batch, view: View): void {
  const { state, camera, half } = view;
  const reach = Math.hypot(half.x, half.y);
  put(batch, GALAXY, ORIGIN, (2.1 * reach) / GALAXY.width, (camera.x + camera.y) / 5000);
  for (const world of state.worlds) {
    const alpha = clamp(1.2 - distance(camera, world) / 1000) * (world.unseen ? 0.14 : 0.26);
    const place = { x: (world.x - camera.x) / 3, y: (world.y - camera.y) / 3 };
    if (alpha && !world.instrument)
      shine(batch, place, 1.9 * reach, climateOf(state.worlds, world).air, alpha);
  }
  drawSpecks(batch, view);
  drawSun(batch, view);
}
