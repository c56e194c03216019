import { layerAt, STRATUM_ROWS } from './rock.js';
import type { FreefallState } from './state.js';
import { cavern, cluster, drill, gate, geode, seam, slab, step, vein } from './stretches.js';

/** More than the tallest picture shows. */
const ROWS_AHEAD = 480;
const GATE_ROWS = 190;
const LONGEST_STRETCH = 360;
const IN_ORDER = 6;

/** Each stratum's stretches. The first few come in order, so that what is new comes first and alone, and then any may. */
const PLANS = [
  [vein, step, step, step, step, seam, cavern, cavern, seam, vein],
  [drill, step, seam, cavern, drill, step, seam, vein],
  [slab, step, cluster, step, slab, seam, cluster, slab, drill, seam],
  [step, step, step, vein, step, step, drill, cluster],
  [geode, step, seam, geode, cavern, slab, geode, cluster, seam],
  [cavern, step, drill, cavern, slab, cavern, vein, seam, cluster],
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
      (trail.stretches++ < IN_ORDER ? plan[trail.stretches - 1] : random.pick(plan.slice(1)))(state);
      if (trail.stretches > 1 && random.chance(0.3)) step(state);
    }
  }
}
