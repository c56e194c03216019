import type { BreakState } from './state.js';

/** What a streak earns, by the heat at which it does. Each is also the key of a word. */
export const PRIZES = { shield: 1, triple: 2, explosive: 3 };
export const STREAK_A_HEAT = 2;
export const LONGEST_STREAK = 6;
/** A chain lengthens the streak as it reaches each of these numbers of breaks. */
export const GOOD_CHAINS = [10, 40];
/** A shot that breaks fewer than this shortens it. */
export const POOR_CHAIN = 3;

/** How many prizes the streak has earned. */
export const heatOf = ({ streak }: BreakState): number => Math.floor(streak / STREAK_A_HEAT);

/** Points double with each generation of a chain, and each prize adds as many again. */
export const multiplierAt = (state: BreakState, generation: number): number =>
  (1 + heatOf(state)) << generation;

export function changeStreak(state: BreakState, by: 1 | -1): void {
  const heat = heatOf(state);
  const streak = state.streak + by;
  if (streak < 0 || streak > LONGEST_STREAK) return;
  // In the first wave a newcomer can try the controls without losing the opening's shield.
  if (by < 0 && !state.wave && heat === PRIZES.shield) return;
  state.streak = streak;
  state.cues.push({ type: by > 0 ? 'heated' : 'cooled' });
  if (heatOf(state) === heat) return;
  state.prize = { at: state.tick, change: by > 0 ? 'won' : 'forfeit' };
  state.cues.push({ type: by > 0 ? 'prize' : 'forfeit' });
}
