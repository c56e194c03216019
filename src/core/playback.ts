import { Random } from './random.js';
import type { Recording } from './replay.js';
import { Run } from './run.js';

/** A recording's run, before its first tick. */
export const runOf = ({ rules, seed, options }: Recording): Run => new Run(rules, seed, options);

/** Returns a function that plays the next recorded tick on `run`, from any tick, and stops the run where the recording ends. */
export function playback(run: Run, { changes, ticks }: Recording): () => void {
  let next = 0;
  let input = 0;
  if (ticks === 0) run.stop();
  return () => {
    while (next < changes.length && changes[next] <= run.state.tick + 1) {
      input = changes[next + 1];
      next += 2;
    }
    run.step(input);
    if (run.state.tick >= ticks) run.stop();
  };
}

/** Returns a function that lets the game's bot play the next tick on `run`. */
export function botPlay(run: Run): () => void {
  const decide = run.rules.bot(run.state, new Random(run.seed, 'bot'));
  return () => run.step(decide());
}
