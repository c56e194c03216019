import { layerAt, STRATUM_ROWS } from './rock.js';
import type { FreefallState } from './state.js';
import { beetle, cavern, cluster, drill, gate, geode, seam, slab, step, vein, imp } from './stretches.js';

/** More than the tallest picture shows. */
const ROWS_AHEAD = 480;
const GATE_ROWS = 190;
const LONGEST_STRETCH = 360;
/** By stratum. */
const IN_ORDER = [11, 4, 3, 3, 2, 2];

/** Each stratum's stretches. The first few come in order, so that what is new comes first and alone, and then any may. */
const PLANS = [
  [vein, step, step, step, step, step, step, beetle, step, seam, cavern, seam, vein, beetle],
  [drill, step, seam, cavern, beetle, drill, seam, vein, beetle],
  [slab, step, cluster, beetle, slab, seam, cluster, slab, drill, seam, cavern],
  [step, step, imp, vein, step, beetle, drill, cluster, imp],
  [geode, imp, seam, geode, cavern, beetle, slab, geode, cluster, seam, imp],
  [cavern, beetle, drill, cavern, imp, slab, cavern, vein, seam, cluster, imp],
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
      (trail.stretches++ < IN_ORDER[layer] ? plan[trail.stretches - 1] : random.pick(plan.slice(1)))(state);
    }
  }
}
