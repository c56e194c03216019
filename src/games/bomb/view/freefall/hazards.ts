import type { Batch } from '../../../../contract/swarm.js';
import { SPOUT_REACH, SPOUT_TICKS, spoutAge } from '../../rules/freefall/hazards.js';
import { MIDDLE, WIDTH } from '../../rules/freefall/rock.js';
import { INK } from '../art/pixels.js';
import { DISCS } from '../fire.js';
import { LAYER } from '../layers.js';
import { EYE, PLATE, SAW, VENT } from './art.js';
import type { StageSet } from './set.js';

const SAW_SPACING = 22;
const JET_COATS = [0xd8283c, 0xff8a24, 0xffe880];

export function addGrinder({ k, run, shaft, cave, placeOf }: StageSet): void {
  const { state } = run;

  function draw(batch: Batch): void {
    const { y } = placeOf(state.grinder);
    const turn = k.time() * (run.calm ? 1 : 7);
    for (let saw = 0; saw < WIDTH / SAW_SPACING; saw++)
      batch.sprite(SAW, 11 + saw * SAW_SPACING, y - 14 - (saw % 2) * 3, {
        angle: saw < 4 ? turn + saw : saw - turn,
      });
    for (let row = y - 34; row > shaft.top - 24; row -= 32)
      for (let x = 11; x < WIDTH; x += 22) batch.sprite(PLATE, x, row);
    for (const side of [-1, 1])
      batch.sprite(EYE, MIDDLE + side * 20, y - 32, { scale: -2 * side, scaleY: 2 });
  }

  k.add([k.swarm(draw), k.z(LAYER.grinder)]).onUpdate(() => {
    const { y } = state.grinder;
    if (y < Math.max(0, shaft.top - 20)) return;
    for (const x of [30, MIDDLE, WIDTH - 30])
      cave.lights.push({ x, y, radius: 56, colour: 0xff2820, strength: 1.6 });
  });
}

/** A dotted line shows how far the jet will reach, before it comes. */
export function addSpouts({ k, run, cave, isInView }: StageSet): void {
  const { state } = run;

  function draw(batch: Batch): void {
    for (const vent of state.spouts.filter(isInView)) {
      const { x, y } = vent;
      const age = spoutAge(vent, state.tick);
      const at = (along: number): number => Math.abs(x - along);
      const fading = Math.max(0, age - SPOUT_TICKS.jet);
      if (age < 0) {
        for (let along = 8; along < SPOUT_REACH; along += 7) {
          const size = age > -20 ? 2 : 1;
          // A host's scenery may be orange too.
          if (run.own.addScenery) batch.sprite(DISCS[size + 1], at(along), y, { tint: INK });
          batch.sprite(DISCS[size], at(along), y, { tint: 0xffb43a });
        }
      } else if (fading < 7) {
        cave.lights.push({ x: at(SPOUT_REACH / 2), y, radius: 80, colour: 0xff7020, strength: 3 });
        JET_COATS.forEach((tint, coat) => {
          for (let along = 2; along < Math.min(SPOUT_REACH, age * 8); along += 4) {
            const size = 6.5 - coat * 2 - fading + 1.5 * Math.sin(along / 4 - k.time() * 24);
            if (size >= 1) batch.sprite(DISCS[Math.round(size)], at(along), y, { tint });
          }
        });
      }
      batch.sprite(VENT, at(2), y, { scale: 1.5 });
    }
  }

  k.add([k.swarm(draw), k.z(LAYER.warnings)]);
}
