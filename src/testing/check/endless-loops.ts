// Nothing can stop a loop on the page's thread, so the runs are first played in a worker.
import type { Rules } from '../../core/rules.js';
import type { Finding } from './findings.js';
import { describePlay, playsOf } from './plays.js';
import type { Progress } from './understudy.js';
import { subjectOf } from './watch.js';

/** Silence is counted in beats, so that time in which the whole machine stood still counts as one. */
const BEAT_MS = 250;
const BEATS_FOR_A_CALL = 24;
const BEATS_TO_LOAD = 120;

/** Finds none if the script can't run in a worker, or the page's policy forbids one. */
export async function findEndlessLoop(
  script: string,
  rules: Rules,
  maxTicks: number,
): Promise<Finding | undefined> {
  const { understudy } = await import('./understudy.js');
  const source = `import(${JSON.stringify(understudy.url)})
    .then(({ understudy }) => understudy.rehearse(${JSON.stringify(script)}, ${maxTicks}, (told) => postMessage(told)))
    .catch(() => {})
    .then(() => postMessage(null));`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url, { type: 'module' });
  let beat: ReturnType<typeof setInterval> | undefined;
  const stuck = await new Promise<Progress | undefined>((resolve) => {
    let last: Progress | undefined;
    let silentBeats = 0;
    worker.onerror = (event) => resolve(void event.preventDefault());
    worker.onmessage = ({ data }: MessageEvent<Progress | null>) => {
      if (!data) return resolve(undefined);
      last = data;
      silentBeats = 0;
    };
    beat = setInterval(
      () => ++silentBeats > (last ? BEATS_FOR_A_CALL : BEATS_TO_LOAD) && resolve(last),
      BEAT_MS,
    );
  });
  clearInterval(beat);
  worker.terminate();
  URL.revokeObjectURL(url);
  if (!stuck) return undefined;
  const [role, play, tick] = stuck;
  return {
    cause: `${subjectOf(role)} never returns: one call was stopped after ${(BEATS_FOR_A_CALL * BEAT_MS) / 1000} s. Nothing else could be checked.`,
    cure: 'Give the loop in it a limit. Rules can’t wait for something to happen, since nothing does until they return.',
    when: `at tick ${tick} of ${describePlay(playsOf(rules, maxTicks)[play])}`,
  };
}
