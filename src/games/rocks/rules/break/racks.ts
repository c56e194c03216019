import { cos, sin, TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { times } from '../../../../core/times.js';
import { addBall, ARRIVAL_TICKS, distance, send } from './balls.js';
import { type Ball, type BreakState, HALF_HEIGHT, HALF_WIDTH, type Kind } from './state.js';

/** A place in a rack whose nose points along -x, and what stands there if it is not a plain rock. */
type Place = Vector & { kind?: Kind };

const PITCH = 35;
const ROW = PITCH * 0.87;
const CLEAR_OF_SHIP = 110;
const RACK_RADIUS = 115;
/** Where the opening's first rock stands. */
export const CUE_ROCK = { x: -40, y: 0 };
const TRIES = 12;
/** The opening's string swings in and out by one of these, in radians a rock. */
const WEAVES = [TURN / 2, TURN / 3, TURN / 4, TURN / 6];

const rows = (...counts: number[]): Place[] =>
  counts.flatMap((count, row) =>
    times(count, (at) => ({ x: (row - counts.length * 0.55) * ROW, y: (at - (count - 1) / 2) * PITCH })),
  );

const ring = (count: number, radius: number, kind?: Kind): Place[] =>
  times(count, (at) => ({
    x: cos((at * TURN) / count) * radius,
    y: sin((at * TURN) / count) * radius,
    kind,
  }));

export const RACKS = {
  triangle: rows(1, 2, 3, 4),
  diamond: rows(1, 2, 3, 2, 1),
  ring: [...ring(10, 60), ...ring(1, 0, 'boulder')],
  keg: [...ring(12, 78), ...ring(1, 0, 'volatile')],
  great: rows(1, 2, 3, 4, 5),
  boulders: ring(4, 46, 'boulder'),
  rosette: [...ring(16, 104), ...ring(10, 66), ...ring(4, 27)],
  wreath: [...ring(12, 80), ...ring(3, 30, 'volatile')],
};

/** Of a few places at random, the one with most room for something of that radius. It is never near the ship. */
export function openPlace({ random, ship, balls }: BreakState, radius: number): Vector {
  const [across, down] = [HALF_WIDTH - radius, HALF_HEIGHT - radius];
  let best = { x: ship.x < 0 ? across : -across, y: 0 };
  let mostRoom = 0;
  for (let tried = 0; tried < TRIES; tried++) {
    const place = { x: random.between(-across, across), y: random.between(-down, down) };
    let room = distance(place, ship) < radius + CLEAR_OF_SHIP ? 0 : Infinity;
    for (const ball of balls) if (room > mostRoom) room = Math.min(room, distance(place, ball));
    if (room > mostRoom) [best, mostRoom] = [place, room];
  }
  return best;
}

/** Brings one thing in, to drift toward the ship. */
export function bringIn(state: BreakState, kind: Kind, speed: number, room = 40): Ball {
  const { x, y } = openPlace(state, room);
  const ball = addBall(state, kind, x, y);
  send(ball, state.ship.x - x, state.ship.y - y, speed);
  ball.arrives = ARRIVAL_TICKS;
  return ball;
}

/** Lays out a rack about `middle`, with its nose to the ship. */
export function layRack(
  state: BreakState,
  rack: Place[],
  middle: Vector,
  speed: number,
  arrives: number,
): void {
  const apart = distance(state.ship, middle);
  const [c, s] = [(middle.x - state.ship.x) / apart, (middle.y - state.ship.y) / apart];
  for (const { x, y, kind = 'rock' } of rack) {
    const ball = addBall(
      state,
      kind,
      middle.x + x * c - y * s,
      middle.y + x * s + y * c,
      -c * speed,
      -s * speed,
    );
    ball.arrives = arrives;
  }
}

export function bringRack(state: BreakState, rack: Place[], speed: number): void {
  const middle = openPlace(state, RACK_RADIUS);
  layRack(state, rack, middle, speed, ARRIVAL_TICKS);
  state.cues.push({ type: 'racked', x: middle.x, y: middle.y });
}

/** Pockets stand evenly round the table's middle. */
export function layPockets(state: BreakState, count: number): void {
  for (const { x, y } of ring(count, 1)) addBall(state, 'pocket', x * 170, y * 155).arrives = ARRIVAL_TICKS;
}

/** The opening's string of rocks. Each gives the place of a rock, by its number from the middle of the string. */
const STRINGS: ((at: number, weave: number) => Vector)[] = [
  // A horseshoe.
  (at, weave) => {
    const out = 1 + 0.09 * cos(at * weave);
    return { x: 255 * out * cos(at * 0.135), y: 205 * out * sin(at * 0.135) };
  },
  // A pair of curls.
  (at) => {
    const angle = Math.abs(at) * (0.2 + Math.abs(at) * 0.006);
    const radius = 150 - Math.abs(at) * 5.2;
    return {
      x: 30 + radius * 1.4 * cos(angle),
      y: Math.sign(at) * (Math.min(6, Math.abs(at)) * 22 + radius * 0.75 * sin(angle)),
    };
  },
  // A pair of waving wings.
  (at, weave) => {
    const away = Math.abs(at);
    return {
      x: 250 - away * 24,
      y: Math.sign(at) * (Math.min(away * 26, 180) + 14 * sin(away * weave * 0.5)),
    };
  },
];

/** One rock in the ship's sights, a rack of ten behind it, and a string to carry the chain round the table. All are still. */
export function layOpening(state: BreakState): void {
  addBall(state, 'rock', CUE_ROCK.x, CUE_ROCK.y);
  layRack(state, RACKS.triangle, { x: 115, y: 0 }, 0, 0);
  const [placeOf, weave] = [state.random.pick(STRINGS), state.random.pick(WEAVES)];
  for (let at = -18; at <= 18; at++) {
    const { x, y } = placeOf(at, weave);
    addBall(state, 'rock', x, y);
  }
}
