import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import type { ProbeState } from '../rules/state.js';
import { GLEAM } from './art/space.js';
import { LAYER } from './layers.js';

const TICKS_A_POINT = 3;
const POINTS = 50;

/** Where the probe has lately been. The camera holds the probe still, so this is what shows its drift. */
export function addTrail(k: Kaboom, { state }: RunView<ProbeState>): void {
  const points: Vector[] = [];
  let nextTick = 0;

  function draw(batch: Batch): void {
    const { x, y } = k.camPos();
    if (state.tick >= nextTick) {
      nextTick = state.tick + TICKS_A_POINT;
      points.unshift({ x, y });
      points.splice(POINTS);
    }
    points.forEach((point, at) => {
      const newer = points[at - 1] ?? { x, y };
      batch.line(GLEAM, newer.x, newer.y, point.x, point.y, {
        tint: 0x78b4ff,
        alpha: 0.45 * (1 - at / POINTS) ** 3,
        glow: true,
      });
    });
  }
  k.add([k.swarm(draw), k.z(LAYER.debris)]);
}
