import { playback, runOf } from '../core/playback.js';
import type { Recording } from '../core/replay.js';
import type { Run } from '../core/run.js';
import { beats } from '../core/standing.js';

/** The run that a challenger is up against, played tick for tick beside theirs. */
export class Rival {
  readonly run: Run;
  readonly step: () => void;

  constructor(recording: Recording) {
    this.run = runOf(recording);
    this.step = playback(this.run, recording);
  }

  /** Plays out the rest of it, and gives the key of the words for how it fared against the player's run. */
  verdictOn({ standing }: Run): string {
    const { run } = this;
    while (!run.ended) this.step();
    if (beats(standing, run.standing)) return 'rivalBeaten';
    return beats(run.standing, standing) ? 'rivalStands' : 'rivalTied';
  }
}
