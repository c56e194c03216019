import type { Admission, Ranking } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import type { Options } from '../core/options.js';
import type { Recording } from '../core/replay.js';
import type { Run } from '../core/run.js';

/** The run that a challenger is up against, played tick for tick beside theirs. */
export interface Rival {
  readonly run: Run;
  step(): void;
  /** Plays the rest of it, in several tasks if it is long. */
  playOut(isWanted: () => boolean): Promise<void>;
  /** How it fared against the player's run, once it has been played out. */
  verdictOn(own: Run, say: Say): string;
}

/** What a person's run counts for. */
export interface Stakes extends Admission {
  rival?: Rival;
  ranking?: Ranking;
}

/** What Play leads to. `isForeign` marks a challenge link that can only be watched. */
export type Plan =
  | { watch: Recording; isForeign?: boolean }
  /** The board's mode is another, whose cabinet must plan the run. */
  | { mode: string }
  | ({ seed: string; options: Options } & Stakes);

/** Says why a run that was meant for the board is unranked. */
export function excuseFor({ refusal, isBarred, ranking }: Stakes, say: Say): string | undefined {
  return (
    refusal &&
    (isBarred ? say('unrankedFor', { reason: ranking?.explain(refusal) ?? '' }) : say('missedBoard'))
  );
}
