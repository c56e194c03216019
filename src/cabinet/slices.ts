import { TICKS_PER_SECOND } from '../core/rules.js';
import type { Run } from '../core/run.js';

/** A few milliseconds of the slowest rules. */
export const TICKS_A_TASK = 20 * TICKS_PER_SECOND;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Plays the rest of a run in short tasks, so that the page stays alive. The first is played at once. */
export async function playInSlices(
  run: Run,
  step: () => void,
  isWanted = (): boolean => true,
): Promise<void> {
  do {
    for (let count = 0; count < TICKS_A_TASK && !run.ended; count++) step();
    if (run.ended) return;
    await nextTask();
  } while (isWanted());
}
