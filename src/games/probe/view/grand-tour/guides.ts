import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp } from '../../../../kit/motion.js';
import { outlined, roundedBox, sprite, square, stroke } from '../../../../kit/paint.js';
import { contactAt, fly, goalOf } from '../../rules/grand-tour/flight.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import type { TourState } from '../../rules/grand-tour/state.js';
import { HOOP_RADIUS } from '../../rules/grand-tour/step.js';
import { starsOf } from '../../rules/grand-tour/survey.js';
import * as art from './art.js';
import { nextHoop } from './camera.js';
import { FAINT, GOLD, WHITE } from './colours.js';
import { isInView, polar, put, shine, streak, type View } from './draw.js';
import { climateOf } from './globes.js';

const WAY_OUT_TICKS = 170;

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
  while (path.length < WAY_OUT_TICKS && !contactAt(state, craft, fly(state, craft, bearing(craft, hoop)))) {
    path.push({ x: craft.x, y: craft.y });
    if (distance(craft, hoop) < HOOP_RADIUS / 2) return path;
  }
}

/** At the first world a hand or the arrow keys press when it is time to leave, and a dotted line shows where that leads. */
function drawGhost(batch: Batch, view: View): void {
  const { run, state, half } = view;
  const hoop = nextHoop(state);
  if (!hoop || !run.device || state.stop || !state.host) return;
  const path = !state.host.unseen && wayOut(state, hoop);
  const place = onPicture(view, hoop);
  if (path)
    path.forEach(
      (step, at) =>
        (at + state.clock) % 8 ||
        put(
          batch,
          art.CHEVRON,
          onPicture(view, step),
          0.45,
          bearing(path[at - 1] ?? state.probe, step),
          GOLD,
        ),
    );
  if (run.fingers.length) return;
  if (run.device === 'touch') {
    if (path) shine(batch, place, 24, WHITE, 1, art.WAVE);
    return put(
      batch,
      HAND,
      { x: place.x, y: Math.min(place.y, half.y - 40) },
      path ? 0.8 : 1,
      -0.3,
      WHITE,
      path ? 1 : 0.4,
    );
  }
  KEY_PLACES.forEach(([across, down], at) => {
    const angle = (at * Math.PI) / 2;
    const isDown = path && Math.cos(bearing(state.probe, hoop) - angle) > 0.38;
    const key = {
      x: clamp(place.x + 110, 0, half.x - 46) + 28 * across,
      y: Math.min(place.y - 30, half.y - 60) + 28 * down,
    };
    put(batch, KEY, key, isDown ? 1.1 : 0.9, angle, isDown ? GOLD : WHITE, isDown ? 1 : 0.6);
  });
}

/** At the picture's edge, an arrow points to the next world, and a badge to a dwarf nearby. */
function drawPointers(batch: Batch, view: View): void {
  const { state, half, camera } = view;
  const dwarf = state.worlds.find(
    ({ stop, instrument, unseen }) => instrument && unseen && stop === state.stop,
  );
  for (const world of state.host ? [] : [goalOf(state), dwarf]) {
    if (!world || world === state.worlds.at(-1) || isInView(view, world, world.radius)) continue;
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
}
