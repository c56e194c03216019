import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { fill, outlined, roundedBox, sprite, square, stroke } from '../../../../kit/paint.js';
import { goalOf, isClosing } from '../../rules/grand-tour/flight.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import { adviceOf } from './advice.js';
import * as art from './art.js';
import { fingerOnPicture } from './camera.js';
import { FAINT, FUEL, WHITE } from './colours.js';
import { isInView, polar, put, shine, shown, streak, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { drawStars } from './worlds.js';

const GUIDED_STOPS = 3;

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
const PLATE = sprite(176, 34, (context) => fill(context, roundedBox(-88, -17, 176, 34, 12), '#070b1ec0'));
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

/** Chevrons march away from the probe. */
function drawChevrons(batch: Batch, view: View, angle: number, size: number): void {
  const probe = onPicture(view, shown(view.run, view.state.probe));
  for (const at of [0, 1, 2]) {
    const share = ((view.k.time() * 2.5 + at) % 3) / 3;
    put(
      batch,
      art.CHEVRON,
      polar(probe, angle, 22 + 62 * share * size),
      size,
      angle,
      WHITE,
      2 * Math.sin(share * Math.PI),
    );
  }
}

/** At the first stops, chevrons show which way to thrust, and a hand or the arrow keys do it. */
function drawGhost(batch: Batch, view: View): void {
  const { run, state, half } = view;
  if (!run.device || state.stop >= GUIDED_STOPS) return;
  const angle = adviceOf(state);
  if (angle !== undefined) drawChevrons(batch, view, angle, 0.95);
  if (run.fingers.length || (state.stop && angle === undefined)) return;
  if (run.device === 'touch') {
    if (angle === undefined) return;
    // Near the picture's edge, where a thumb hides the least.
    const from = onPicture(view, state.probe);
    const room = (way: number, at: number, edge: number): number =>
      (edge - 44 - at * Math.sign(way)) / Math.abs(way);
    const tip = polar(
      from,
      angle,
      Math.min(room(Math.cos(angle), from.x, half.x), room(Math.sin(angle), from.y, half.y), 300),
    );
    shine(batch, tip, 22, WHITE, 1, art.WAVE);
    return put(batch, HAND, tip, 0.8, -0.1, WHITE, 0.9);
  }
  KEY_PLACES.forEach(([across, down], at) => {
    const way = (at * Math.PI) / 2;
    const isDown = angle !== undefined && Math.cos(angle - way) > 0.38;
    const key = { x: 58 - half.x + 30 * across, y: half.y - 72 + 30 * down };
    put(batch, KEY, key, isDown ? 1.15 : 1, way, isDown ? FUEL : WHITE, isDown ? 1 : 0.5);
  });
}

/** A ring under the finger, joined to the probe. */
function drawFinger(batch: Batch, view: View): void {
  const finger = view.run.fingers.at(-1);
  if (!finger) return;
  const place = fingerOnPicture(finger);
  streak(batch, art.THREAD, onPicture(view, view.state.probe), place, FUEL, 0.3);
  shine(batch, place, 38, FUEL, 0.8, art.WAVE);
}

/** The next world and a dwarf nearby are marked at the picture's edge, and a probe that has lost the trail is shown the way. */
function drawPointers(batch: Batch, view: View): void {
  const { state, half, camera } = view;
  const { probe, worlds, stop } = state;
  if (state.host) return;
  const dwarf = worlds.find((world) => world.instrument && world.unseen && world.stop === stop);
  const goal = goalOf(state);
  const isLost = !isClosing(probe, goal) || !state.motes.some((mote) => distance(mote, probe) < 170);
  if (isLost && !isInView(view, dwarf ?? goal, 0) && !isInView(view, goal, 0))
    drawChevrons(batch, view, bearing(probe, goal), 1.4);
  for (const world of [goal, dwarf]) {
    if (
      !world ||
      world === worlds.at(-1) ||
      isInView(view, world, world.radius) ||
      !(isLost || isInView(view, world, 480))
    )
      continue;
    const { x, y } = onPicture(view, world);
    const share = Math.min((half.x - 12) / Math.abs(x), (half.y - 12) / Math.abs(y));
    const [edge, angle] = [{ x: x * share, y: y * share }, bearing(camera, world)];
    const mark = polar(edge, angle, -24);
    put(batch, art.CHEVRON, edge, 0.8, angle, FUEL);
    if (world.instrument) put(batch, art.BADGES[world.instrument], mark, 0.9);
    else put(batch, globeOf(worlds, world), mark, 15 / world.radius, 0, FAINT);
  }
}

/** The tour as a row of worlds with their stars, and the instruments that have been earned. */
function drawProgress(batch: Batch, { state, half }: View): void {
  const { worlds, instruments } = state;
  const placeOf = (at: number, down = 0): Vector => ({ x: 20 - half.x + 21 * at, y: 24 - half.y + down });
  // Twins take one place.
  const tour = worlds.filter(({ stop }, at) => stop !== worlds[at - 1]?.stop);
  put(batch, PLATE, placeOf((tour.length - 1) / 2, 4));
  for (const world of tour) {
    const { stop, unseen } = world;
    const isLit = !unseen || world === worlds.at(-1);
    if (stop === state.stop) shine(batch, placeOf(stop), 8.5, WHITE, 1, art.WAVE);
    put(batch, art.DOT, placeOf(stop), isLit ? 1.8 : 0.9, 0, isLit ? climateOf(worlds, world).air : FAINT);
    if (!unseen) drawStars(batch, world, placeOf(stop, 12), 0.31);
  }
  instruments.forEach((name, at) =>
    put(batch, art.BADGES[name], { x: half.x - 18 - 28 * at, y: 24 - half.y }, 0.75),
  );
}

/** In the picture's own units, round its middle. */
export function drawGuides(batch: Batch, view: View): void {
  drawProgress(batch, view);
  drawPointers(batch, view);
  drawGhost(batch, view);
  drawFinger(batch, view);
}
