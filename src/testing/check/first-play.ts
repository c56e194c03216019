import type { Recording } from '../../core/replay.js';
import type { Result, Rules, RunState } from '../../core/rules.js';
import { Run } from '../../core/run.js';
import { faultOfData, faultOfFigures } from './plain-data.js';
import { describePlay, type Play, playerOf } from './plays.js';
import { differenceFrom, findNaN, objectsIn, recordOf, type StateRecord } from './state-record.js';
import type { Watch } from './watch.js';

/** A run as it first went, which every other way of playing it must match. */
export interface Reference {
  play: Play;
  /** By tick, from 0. */
  records: StateRecord[];
  recording: Recording;
  result: Result;
  /** Those of its first state and its last. */
  objects: Set<object>;
}

/** A game with more keys and values in its state than this gets shorter runs, so that its check takes no longer. */
const ITEMS_A_TICK = 600;

function checkReadings(rules: Rules, watch: Watch, state: RunState, record: StateRecord): void {
  if (record.includes(NaN)) {
    // Every figure that is made from it would be reported too.
    return watch.report('NaN', {
      cause: `${findNaN(state)?.path} is NaN.`,
      cure: 'Look for 0 / 0, the root of a negative number, or a sum with something that create never set.',
    });
  }
  const statusFault = faultOfFigures(watch.read('status', state, () => rules.status(state), record));
  if (statusFault)
    return watch.report('status', {
      cause: `The status is not plain figures: ${statusFault}.`,
      cure: 'Return an object of numbers, such as { lives: 3 }. A figure that is null is not shown.',
    });
  // The default snapshot calls status, and would share the blame for what that does.
  if (watch.expectsDifferences && differenceFrom(record, state)) return;
  const snapshot: unknown = watch.read('snapshot', state, () => rules.snapshot(state), record);
  const fault =
    typeof snapshot === 'object' && snapshot
      ? faultOfData(snapshot, 'snapshot', objectsIn(state))
      : 'it is not an object';
  if (fault)
    watch.report('snapshot', {
      cause: `The snapshot is not a plain copy: ${fault}.`,
      cure: 'Return fresh objects and lists of numbers, texts and booleans, as in { ...state.hero } or structuredClone(state.items).',
    });
}

/** Plays a run, and checks each of its states, and all that the rules have which only reads them. */
export function playFirst(rules: Rules, watch: Watch, play: Play): Reference {
  watch.occasion = describePlay(play);
  const run = new Run(rules, play.seed, play.options);
  const { state } = run;
  const firstObjects = objectsIn(state);
  const records: StateRecord[] = [];
  const decide = watch.read('bot', state, () => playerOf(rules, play, state));
  for (let items = 0; ;) {
    const record = recordOf(state);
    records.push(record);
    items += record.length;
    checkReadings(rules, watch, state, record);
    if (run.ended || records.length > play.maxTicks || (state.tick && items > play.maxTicks * ITEMS_A_TICK))
      break;
    run.step(watch.read('bot', state, decide, watch.expectsDifferences ? undefined : record));
  }
  run.stop();
  const objects = new Set([...firstObjects, ...objectsIn(state)]);
  return { play, records, recording: run.recording, result: run.result(), objects };
}
