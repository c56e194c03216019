import { createHash } from 'node:crypto';

// The golden corpus was recorded with these two, so they never change. Looking at every tick would take too long.
const OPENING_TICKS = 600;
const TICKS_PER_LATER_LOOK = 13;

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
const shortDigest = (hash) => hash.digest('hex').slice(0, 16);

/**
 * Plays a run to its end, and gives what an entry of the golden corpus holds besides its result. A later release may
 * add figures and kinds of cue, so it looks only at those that `entry` has.
 */
export function traceRun(run, playTick, entry) {
  const { rules, state } = run;
  const look = () => ({
    snapshot: pick(rules.snapshot(state), Object.keys(entry.snapshot)),
    status: pick(rules.status(state), Object.keys(entry.status)),
    rankedScore: run.counts,
  });
  const looks = createHash('sha256').update(JSON.stringify(look()));
  // Some rules, such as when a hint comes, show in nothing but their cues.
  const cueTimes = createHash('sha256');
  const cues = Object.fromEntries(Object.keys(entry.cues).map((type) => [type, 0]));
  while (!run.ended) {
    playTick();
    if (state.tick <= OPENING_TICKS || state.tick % TICKS_PER_LATER_LOOK === 0)
      looks.update(JSON.stringify(look()));
    for (const { type } of state.cues) {
      if (!(type in cues)) continue;
      cues[type]++;
      cueTimes.update(`${state.tick} ${type},`);
    }
  }
  return {
    ...JSON.parse(JSON.stringify(look())),
    digest: shortDigest(looks),
    cues,
    cueDigest: shortDigest(cueTimes),
  };
}
