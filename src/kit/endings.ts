import type { RunState } from '../core/rules.js';
import type { Sound, Tune } from '../contract/sound.js';

/** A soundtrack's `frame`: `play` while the run lasts, and then the jingle for its outcome, once. */
export function withEnding(
  state: RunState,
  sound: Sound,
  jingles: Record<'won' | 'over', Tune>,
  play: () => void,
): () => void {
  let ended = false;
  return () => {
    if (!state.outcome) play();
    else if (!ended) sound.jingle(jingles[state.outcome]);
    ended = !!state.outcome;
  };
}
