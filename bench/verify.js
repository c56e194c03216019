import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { verify } from 'arcade-elements/rules';
import { playReplay } from '../src/rules/verify.js';
import { median, rounded } from './figures.js';
import { runOfLength } from './scenarios.js';

const MIN_TIMES_REAL_TIME = 2000;
const ROUNDS = 15;
const RUNS_HELD = 4;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function timesRealTime({ replay, ticks }) {
  const speeds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    verify(replay);
    return ticks / 60 / ((performance.now() - start) / 1000);
  });
  return Math.round(median(speeds) / 100) * 100;
}

/** What a run holds at its end, when it is largest. */
function kilobytesHeld({ replay }) {
  const used = () => {
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const sizes = [1, 2, 3].map(() => {
    const runs = Array.from({ length: RUNS_HELD }, () => playReplay(replay));
    const withThem = used();
    runs.length = 0;
    return withThem - used();
  });
  return rounded(median(sizes) / RUNS_HELD / 1000);
}

export function verifySpeed(_tags, modes) {
  const rows = {};
  const broken = [];
  for (const { tag, mode, name } of modes) {
    const [short, long] = [3600, 36_000].map((ticks) => runOfLength(tag, ticks, mode));
    const speeds = [short, long].map(timesRealTime);
    rows[name] = {
      '1 minute': speeds[0],
      '10 minutes': speeds[1],
      'kB, 1 minute': kilobytesHeld(short),
      'kB, 10 minutes': kilobytesHeld(long),
      'letters a minute': short.replay.length,
    };
    if (Math.min(...speeds) < MIN_TIMES_REAL_TIME) broken.push(`verify of ${name}`);
  }
  return { title: 'verify, as a multiple of real time, and the memory that a run holds', rows, broken };
}
