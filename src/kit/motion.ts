import type { RunView } from '../contract/cartridge.js';
import { TICKS_PER_SECOND } from '../core/rules.js';

export const clamp = (value: number, min = 0, max = 1): number => Math.max(min, Math.min(max, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Moves `from` toward `to`, at the same pace whatever the frame rate. */
export const approach = (from: number, to: number, rate: number, seconds: number): number =>
  mix(to, from, Math.exp(-rate * seconds));

// Easings take and give a share from 0 to 1, and hold still outside that range.

export function smooth(share: number): number {
  const t = clamp(share);
  return t * t * (3 - 2 * t);
}

/** Goes a little past the end and settles. */
export function overshoot(share: number): number {
  const t = clamp(share) - 1;
  return 1 + t * t * (2.7 * t + 1.7);
}

/** How many ticks of its own velocity something should be drawn ahead of the state. It coasts on after the end. */
export const ticksAhead = ({ blend, sinceEnd }: Pick<RunView, 'blend' | 'sinceEnd'>): number =>
  blend - 1 + sinceEnd * TICKS_PER_SECOND;
