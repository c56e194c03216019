import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { times } from '../../../../core/times.js';
import { outlined, roundedBox, sprite, square, stroke } from '../../../../kit/paint.js';
import { contactAt, fly, goalOf, isClosing } from '../../rules/grand-tour/flight.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import type { TourState } from '../../rules/grand-tour/state.js';
import { starsOf } from '../../rules/grand-tour/survey.js';
import * as art from './art.js';
import { fingerOnPicture } from './camera.js';
import { FAINT, FUEL, GOLD, WHITE } from './colours.js';
import { isInView, polar, put, shine, streak, type View } from './draw.js';
import { climateOf } from './globes.js';

const WAY_OUT_TICKS = 150;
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

/** The way that the probe would go if it were thrust at the hoop from now on, if that would take it through. */
function wayOut(state: TourState, hoop: Vector): Vector[] | undefined {
  const craft = { ...state.probe };
  const path: Vector[] = [];
  for (let ahead = 0; ahead < WAY_OUT_TICKS; ahead++) {
    const contact = contactAt(state, craft, fly(state, craft, bearing(craft, hoop), ahead), ahead);
    path.push({ x: craft.x, y: craft.y });
    if (contact && contact !== 'gap') return contact === 'hoop' ? path : undefined;
  }
}

/** Chevrons march along a path that has a place for each tick. */
function drawChevrons(batch: Batch, view: View, path: Vector[], scale: number): void {
  path.forEach((place, at) => {
    if (at && (at - view.state.clock) % 10 === 0)
      put(batch, art.CHEVRON, onPicture(view, place), scale, bearing(path[at - 1], place), GOLD);
  });
}

/** At the first stops, chevrons show the way out when it is time to leave. At the very first, a hand or the keys press too. */
function drawGhost(batch: Batch, view: View): void {
  const { run, state, half } = view;
  const {
    hoops: [hoop],
    openHoop,
    stop,
    probe,
  } = state;
  if (!run.device || stop >= GUIDED_STOPS || !state.host) return;
  const path = openHoop && wayOut(state, openHoop);
  const place = onPicture(view, hoop);
  if (path) drawChevrons(batch, view, path, 0.5);
  if (stop || hoop.isTaken || run.fingers.length) return;
  if (run.device === 'touch') {
    const beyond = polar(place, hoop.angle, 40);
    const tip = { x: Math.min(beyond.x, half.x - 30), y: Math.min(beyond.y, half.y - 44) };
    if (path) shine(batch, tip, 24, WHITE, 1, art.WAVE);
    return put(batch, HAND, tip, path ? 0.8 : 1, -0.1, WHITE, path ? 1 : 0.4);
  }
  KEY_PLACES.forEach(([across, down], at) => {
    const angle = (at * Math.PI) / 2;
    const isDown = path && Math.cos(bearing(probe, hoop) - angle) > 0.38;
    const key = { x: 58 - half.x + 30 * across, y: half.y - 72 + 30 * down };
    put(batch, KEY, key, isDown ? 1.15 : 1, angle, isDown ? GOLD : WHITE, isDown ? 1 : 0.6);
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

/** A probe that has lost the trail is shown the way to the next world, and a dwarf nearby is marked at the picture's edge. */
function drawPointers(batch: Batch, view: View): void {
  const { state, half, camera } = view;
  const { probe, worlds, stop } = state;
  if (state.host) return;
  const dwarf = worlds.find((world) => world.instrument && world.unseen && world.stop === stop);
  const goal = goalOf(state);
  const isLost = !isClosing(probe, goal) || !state.motes.some((mote) => distance(mote, probe) < 170);
  if (isLost && !isInView(view, dwarf ?? goal, 0) && !isInView(view, goal, 0))
    drawChevrons(
      batch,
      view,
      times(40, (at) => polar(probe, bearing(probe, goal), 40 + 3.5 * at)),
      1.2,
    );
  if (!dwarf?.instrument || isInView(view, dwarf, dwarf.radius) || !isInView(view, dwarf, 420)) return;
  const { x, y } = onPicture(view, dwarf);
  const share = Math.min((half.x - 14) / Math.abs(x), (half.y - 14) / Math.abs(y));
  const [edge, angle] = [{ x: x * share, y: y * share }, bearing(camera, dwarf)];
  put(batch, art.CHEVRON, edge, 0.8, angle, FUEL);
  put(batch, art.BADGES[dwarf.instrument], polar(edge, angle, -22), 0.9);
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
      put(batch, art.STAR, placeOf(at, 12 + 7 * star), 0.42, 0, GOLD);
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
  drawFinger(batch, view);
}
