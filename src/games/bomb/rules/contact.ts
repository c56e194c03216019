import { length, type Vector } from '../../../core/motion.js';
import { earthBits, firstSolidRow, type Ground } from './ground.js';

export const RADIUS = 4;
/** The slope is felt in a square this wide, a little wider than the ball, which smooths the pixels' steps. */
const FEEL = 10;
const BALL_BITS = (1 << (2 * RADIUS + 1)) - 1;
const FEEL_BITS = (1 << FEEL) - 1;

/** As an integer, which V8 counts with much faster. */
const floor = (value: number): number => Math.floor(value) | 0;

/** Whether a ball here would cover the centre of a solid pixel. */
export function isBlocked(ground: Ground, x: number, y: number): boolean {
  const left = floor(x - RADIUS);
  const top = Math.max(floor(y - RADIUS - 0.5), firstSolidRow(ground));
  for (let row = floor(y + RADIUS - 0.5); row >= top; row--) {
    const bits = earthBits(ground, left, row) & BALL_BITS;
    if (!bits || row + 0.5 <= y - RADIUS) continue;
    const offset = row + 0.5 - y;
    const half = Math.sqrt(Math.max(0, RADIUS * RADIUS - offset * offset));
    const from = Math.floor(x - half + 0.5);
    if ((bits >> (from - left)) & ((1 << (Math.ceil(x + half - 0.5) - from)) - 1)) return true;
  }
  return false;
}

// For each row of that square and each pattern of bits in it: how much its pixels weigh, nearer ones more, and
// how much they push sideways. Adding them up pixel by pixel was most of a tick's work.
const weights = new Float32Array(FEEL << FEEL);
const pushes = new Float32Array(FEEL << FEEL);
for (let at = 0; at < weights.length; at++) {
  const bits = at % (1 << FEEL);
  if (!bits) continue;
  const pixel = 31 - Math.clz32(bits);
  const dx = (FEEL - 1) / 2 - pixel;
  const dy = (FEEL - 1) / 2 - (at >> FEEL);
  const weight = Math.max(0, 32 - dx * dx - dy * dy);
  weights[at] = weights[at - (1 << pixel)] + weight;
  pushes[at] = pushes[at - (1 << pixel)] + weight * dx;
}

/** The direction away from the ground near a point. */
export function normalAt(ground: Ground, x: number, y: number): Vector {
  const left = (Math.round(x) | 0) - FEEL / 2;
  const top = (Math.round(y) | 0) - FEEL / 2;
  let sumX = 0;
  let sumY = 0;
  for (let row = Math.max(0, firstSolidRow(ground) - top); row < FEEL; row++) {
    const at = (row << FEEL) + (earthBits(ground, left, top + row) & FEEL_BITS);
    sumX += pushes[at];
    sumY += weights[at] * ((FEEL - 1) / 2 - row);
  }
  const size = length(sumX, sumY);
  return { x: size && sumX / size, y: size ? sumY / size : -1 };
}
