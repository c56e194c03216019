import type { Burst } from '../../../contract/swarm.js';
import { RIPPLE, SHARD, SPARK } from './art/shared.js';

/** One picture that stays where it is put. */
export const ONE = { count: 1, speed: 0, upright: true };
export const RING: Burst = { ...ONE, sprite: RIPPLE, seconds: 0.45, scale: 0.3, endScale: 4.5 };
export const GLITTER: Burst = { sprite: SPARK, count: 12, speed: 9, seconds: 0.6, drag: 4, endScale: 0.2 };
export const DUST: Burst = {
  sprite: SHARD,
  count: 6,
  speed: 4,
  seconds: 0.4,
  drag: 3,
  spin: 8,
  scale: 0.5,
  tints: [0x94785c],
};
