import { length, type Vector } from '../../../core/motion.js';
import { type Ground, solidBits } from './ground.js';

export const RADIUS = 4;
/** The slope is felt in a square this wide, a little wider than the ball, which smooths the pixels' steps. */
const FEEL = 10;

/** Whether a ball here would cover the centre of a solid pixel. */
export function isBlocked(ground: Ground, x: number, y: number): boolean {
  const left = Math.floor(x - RADIUS);
  for (let row = Math.floor(y + RADIUS - 0.5); row + 0.5 > y - RADIUS; row--) {
    const bits = solidBits(ground, left, 2 * RADIUS + 1, row);
    if (!bits) continue;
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
  const left = Math.round(x) - FEEL / 2;
  const top = Math.round(y) - FEEL / 2;
  let sumX = 0;
  let sumY = 0;
  for (let row = 0; row < FEEL; row++) {
    const at = (row << FEEL) + solidBits(ground, left, FEEL, top + row);
    sumX += pushes[at];
    sumY += weights[at] * ((FEEL - 1) / 2 - row);
  }
  const size = length(sumX, sumY);
  return { x: size && sumX / size, y: size ? sumY / size : -1 };
}
