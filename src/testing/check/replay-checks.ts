// The same seed and inputs must reach the same state at every tick, whatever else has been or is being played.
import { playback } from '../../core/playback.js';
import { decodeReplay } from '../../core/replay.js';
import type { Rules } from '../../core/rules.js';
import { Run } from '../../core/run.js';
import type { Reference } from './first-play.js';
import { describePlay, randomInputs } from './plays.js';
import { type Difference, differenceFrom } from './state-record.js';
import type { Watch } from './watch.js';

const OUTSIDE = 'state outside the state';
const MOVE_IT = 'Move every variable that changes into the object that create returns.';
/** So that `create` is also called in the middle of the run that is checked. */
const NEIGHBOUR_TICKS = 97;

/** Plays the run from its replay's text, as a server does, up to the first state that differs. */
function replay(
  rules: Rules,
  watch: Watch,
  { records, result }: Reference,
  beforeTick = (): void => {},
): Difference | undefined {
  const recording = decodeReplay(result.replay, [rules]);
  const run = new Run(rules, recording.seed, recording.options);
  const playTick = playback(run, recording);
  for (const [tick, record] of records.entries()) {
    if (tick) {
      beforeTick();
      playTick();
    }
    watch.tick = tick;
    const difference = differenceFrom(record, run.state);
    if (difference) return difference;
  }
  return undefined;
}

/** Returns what plays a tick of some other run. */
function neighbourOf(rules: Rules, { play }: Reference): () => void {
  const nextInput = randomInputs(rules, `beside ${play.seed}`);
  let run: Run | undefined;
  let count = 0;
  return () => {
    if (!run || run.ended || run.state.tick >= NEIGHBOUR_TICKS)
      run = new Run(rules, `beside-${++count}`, play.options);
    run.step(nextInput());
  };
}

function reportDifference(
  watch: Watch,
  { objects }: Reference,
  { path, owners }: Difference,
  cause: string,
  cure: string,
): void {
  const [shared] = owners.find(([, owner]) => objects.has(owner)) ?? [];
  watch.expectsDifferences = true;
  watch.report(
    OUTSIDE,
    shared
      ? {
          cause: `${shared} is one object that every run shares and changes, so each run spoils the next.`,
          cure: 'Make it afresh in create, or copy it there, as in structuredClone(START).',
        }
      : { cause: `${path} ${cause}`, cure },
  );
}

export function checkReplays(rules: Rules, watch: Watch, reference: Reference): void {
  if (watch.expectsDifferences) return;
  watch.occasion = describePlay(reference.play);
  const again = replay(rules, watch, reference);
  if (again)
    return reportDifference(
      watch,
      reference,
      again,
      'differs when the same run is played again, so the rules depend on something outside the state, such as a counter at the top of a module.',
      `${MOVE_IT} If the rules keep a function such as Math.random under another name, use state.random instead.`,
    );
  const beside = replay(rules, watch, reference, neighbourOf(rules, reference));
  if (beside)
    reportDifference(
      watch,
      reference,
      beside,
      'differs when another run is played at the same time, as on a server or in a challenge. So the runs share a variable outside the state, perhaps one that create resets.',
      MOVE_IT,
    );
}

/** `rules` are those of another loading of the script than the one that played the reference. */
export function checkOtherCopy(rules: Rules, watch: Watch, reference: Reference): void {
  if (watch.expectsDifferences) return;
  const difference = replay(rules, watch, reference);
  if (!difference) return;
  const inexact = [...watch.inexactAtLoad];
  const differs = `${difference.path} differs when the script is loaded afresh, so the rules use a value that is worked out as it loads.`;
  watch.expectsDifferences = true;
  watch.report(
    OUTSIDE,
    inexact.length
      ? {
          cause: `${differs} It then uses ${inexact.map(([name]) => name).join(', ')}, which ${inexact[0][1].harm}.`,
          cure: [...new Set(inexact.map(([, { cure }]) => cure))].join(' '),
        }
      : {
          cause: differs,
          cure: 'Look at the top of your modules for Math.random, Date or anything of the page. Work the value out in create, from its options and its random.',
        },
  );
}
