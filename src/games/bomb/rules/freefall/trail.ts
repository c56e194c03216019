import { layerAt, STRATUM_ROWS } from './rock.js';
import type { FreefallState } from './state.js';
import {
  armour,
  beetle,
  cavern,
  cluster,
  drill,
  gate,
  geode,
  seam,
  slab,
  step,
  vein,
  imp,
} from './stretches.js';

/** More than the tallest picture shows. */
const ROWS_AHEAD = 480;
const GATE_ROWS = 190;
const LONGEST_STRETCH = 360;
/** By stratum. */
const IN_ORDER = [9, 2, 3, 3, 2, 2];

/** Each stratum's stretches. The first few come in order, so that what is new comes first and alone, and then any but the last may. */
const PLANS = [
  [vein, step, step, step, step, step, armour, step, beetle, seam, cavern, armour, vein, seam],
  [drill, step, seam, cavern, beetle, armour, drill, vein],
  [slab, step, cluster, armour, slab, seam, cluster, drill, cavern],
  [step, step, imp, vein, beetle, drill, cluster, imp],
  [geode, imp, seam, geode, cavern, armour, slab, cluster, imp],
  [cavern, beetle, drill, cavern, imp, slab, armour, vein, seam, cluster],
];
/** What fits in the end of a stratum. Each plan has two of these at least. */
const SHORT = [step, armour, beetle, imp, cluster];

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
      continue;
    }
    const next =
      trail.stretches < IN_ORDER[layer]
        ? plan[trail.stretches]
        : random.pick(
            plan.filter(
              (each) => each !== plan[trail.last] && (room > LONGEST_STRETCH || SHORT.includes(each)),
            ),
          );
    trail.stretches++;
    next(state);
    trail.last = plan.indexOf(next);
  }
}
