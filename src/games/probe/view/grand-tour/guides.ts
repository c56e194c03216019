import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, smooth } from '../../../../kit/motion.js';
import { outlined, roundedBox, sprite, square, stroke } from '../../../../kit/paint.js';
import { goalOf } from '../../rules/grand-tour/flight.js';
import { bearing } from '../../rules/grand-tour/geometry.js';
import { starsOf } from '../../rules/grand-tour/survey.js';
import * as art from './art.js';
import { nextHoop } from './camera.js';
import { FAINT, GOLD, WHITE } from './colours.js';
import { isInView, polar, put, shine, streak, type View } from './draw.js';
import { climateOf } from './globes.js';

/** It points at the origin. */
const HAND = sprite(80, 120, (context) =>
  outlined(
    context,
    'M-5 5a5 5 0 0 1 10 0v16l21 5q5 2 4 8l-4 22H2L-15 37q-2-8 6-5l4 4z',
    '#fff',
    '#0a0e20',
    2,
  ),
);
const KEY = square(26, (context) => {
  outlined(context, roundedBox(-84, -84, 168, 168, 36), '#0a0e20', '#fff', 12);
  stroke(context, 'M-45 0H45M8-38 46 0 8 38', '#fff', 18);
});
/** Where each arrow key is, clockwise from the right. */
const KEY_PLACES = [
  [1, 0],
  [0, 0],
  [-1, 0],
  [0, -1],
];

const onPicture = ({ camera }: View, { x, y }: Vector): Vector => ({
  x: (x - camera.x) * camera.zoom,
  y: (y - camera.y) * camera.zoom,
});

/** A hand or the arrow keys show the thrust that leads to the first hoop. */
function drawGhost(batch: Batch, view: View): void {
  const { k, run, state, half } = view;
  const hoop = nextHoop(state);
  if (!hoop || !run.device || state.stop || run.fingers.length) return;
  const angle = bearing(state.probe, hoop);
  const place = onPicture(view, hoop);
  const lift = smooth(((k.time() / 1.6) % 1) * 5 - 3.5);
  if (run.device === 'touch') {
    shine(batch, place, 22 + 20 * lift, WHITE, 1 - lift, art.WAVE);
    return put(batch, HAND, place, 0.8 + 0.15 * lift, -0.3, WHITE, 0.95 - 0.4 * lift);
  }
  KEY_PLACES.forEach(([across, down], at) => {
    const isDown = Math.cos(angle - (at * Math.PI) / 2) > 0.38;
    const key = {
      x: clamp(place.x + 95, 0, half.x - 46) + 28 * across,
      y: Math.min(place.y - 30, half.y - 60) + 28 * down,
    };
    put(batch, KEY, key, isDown ? 1 : 0.9, (at * Math.PI) / 2, isDown ? GOLD : WHITE, isDown ? 1 : 0.45);
  });
}

/** At the picture's edge, an arrow points to the next world, and a badge to a dwarf nearby. */
function drawPointers(batch: Batch, view: View): void {
  const { state, half, camera } = view;
  const dwarf = state.worlds.find(
    ({ stop, instrument, unseen }) => instrument && unseen && stop === state.stop,
  );
  for (const world of state.host ? [] : [goalOf(state), dwarf]) {
    if (!world || isInView(view, world, world.radius)) continue;
    const { x, y } = onPicture(view, world);
    const share = Math.min((half.x - 16) / Math.abs(x), (half.y - 16) / Math.abs(y));
    const [edge, angle] = [{ x: x * share, y: y * share }, bearing(camera, world)];
    const inner = polar(edge, angle, -19);
    put(batch, art.CHEVRON, edge, 0.7, angle);
    if (world.instrument) put(batch, art.BADGES[world.instrument], inner, 0.7);
    else put(batch, art.DOT, inner, 2.8, 0, climateOf(state.worlds, world).air);
  }
}

/** The tour as a row of worlds with their stars, and the instruments that have been earned. */
function drawProgress(batch: Batch, { state, half }: View): void {
  const { worlds, instruments } = state;
  const placeOf = (at: number, down = 0): Vector => ({ x: 16 - half.x + 17 * at, y: 22 - half.y + down });
  const tour = worlds.filter(({ instrument }) => !instrument);
  streak(batch, art.THREAD, placeOf(0), placeOf(tour.length - 1), FAINT, 0.4);
  tour.forEach((world, at) => {
    const isSun = at === tour.length - 1;
    if (world.stop === state.stop) shine(batch, placeOf(at), 9, WHITE, 1, art.WAVE);
    put(
      batch,
      art.DOT,
      placeOf(at),
      world.unseen && !isSun ? 1 : 1.8,
      0,
      world.unseen && !isSun ? FAINT : climateOf(worlds, world).air,
    );
    for (let star = 0; star < starsOf(world); star++)
      put(batch, art.STAR, placeOf(at, 13 + 8 * star), 0.45, 0, GOLD);
  });
  instruments.forEach((name, at) =>
    put(batch, art.BADGES[name], { x: half.x - 18 - 28 * at, y: 22 - half.y }, 0.75),
  );
}

/** In the picture's own units, round its middle. */
export function drawGuides(batch: Batch, view: View): void {
  drawProgress(batch, view);
  drawPointers(batch, view);
  drawGhost(batch, view);
}
