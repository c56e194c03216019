import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { times } from '../../../core/times.js';

/** What a tick added to the score. */
export interface Gain {
  tick: number;
  points: number;
}

const MOMENT_TICKS = TICKS_PER_SECOND;
/** A blast or a chain looks its best a little after it scores. */
const BLOOM_TICKS = 9;
const BARS = '▁▂▃▄▅▆▇█';
const PARTS = 8;

/** Just after the largest gain of the second that scored most. The later of two equals wins, since games grow busier. */
export function bestTick(gains: readonly Gain[], ticks: number): number {
  let best = { points: 0, from: 0, to: -1 };
  for (let from = 0, to = 0, points = 0; to < gains.length; to++) {
    points += gains[to].points;
    while (gains[from].tick <= gains[to].tick - MOMENT_TICKS) points -= gains[from++].points;
    if (points >= best.points) best = { points, from, to };
  }
  const moment = gains.slice(best.from, best.to + 1);
  if (!moment.length) return Math.floor(ticks / 2);
  const peak = moment.reduce((largest, gain) => (gain.points >= largest.points ? gain : largest));
  return Math.min(ticks, peak.tick + BLOOM_TICKS);
}

/** The points of each eighth of a run, as bars. It shows how a run went, and nothing of the game's layout. */
export function shapeOf(gains: readonly Gain[], ticks: number): string {
  const parts = times(PARTS, () => 0);
  for (const { tick, points } of gains) parts[Math.floor(((tick - 1) * PARTS) / ticks)] += points;
  const highest = Math.max(1, ...parts);
  return parts.map((points) => BARS[Math.ceil((Math.max(0, points) / highest) * (BARS.length - 1))]).join('');
}
