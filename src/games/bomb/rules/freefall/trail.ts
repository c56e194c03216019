import { layerAt, STRATUM_ROWS } from './rock.js';
import type { FreefallState } from './state.js';
import { cavern, cluster, drill, gate, geode, seam, slab, spouts, step, vein } from './stretches.js';

/** More than the tallest picture shows. */
const ROWS_AHEAD = 480;
const GATE_ROWS = 190;
const LONGEST_STRETCH = 360;

/** Each stratum's stretches, round and round. What is new in it comes first, and alone. */
const PLANS = [
  [vein, step, step, step, step, seam, step, cavern, seam, step],
  [drill, step, seam, drill, step, cavern, seam, vein, step],
  [slab, step, cluster, step, slab, seam, cluster, slab, drill, seam],
  [step, step, step, vein, step, step, drill, step, cluster],
  [geode, step, seam, geode, cavern, slab, geode, cluster, seam],
  [spouts, step, spouts, drill, spouts, slab, spouts, vein, spouts],
];

/** Only this draws on the run's chance, so that one seed gives everyone the same shaft, however they play. */
export function layTrail(state: FreefallState): void {
  const { trail, miner, random } = state;
  while (trail.y < miner.y + ROWS_AHEAD) {
    const layer = layerAt(trail.y);
    const room = (layer + 1) * STRATUM_ROWS - GATE_ROWS - trail.y;
    const plan = PLANS[layer];
    if (room < 0) {
      gate(state);
      trail.stretches = 0;
    } else if (room < LONGEST_STRETCH) {
      (layer !== 3 && room > 80 && random.chance(0.5) ? seam : step)(state);
    } else {
      plan[trail.stretches++ % plan.length](state);
      if (trail.stretches > 1 && random.chance(0.3)) step(state);
    }
  }
}
