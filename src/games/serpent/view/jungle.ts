import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { Random } from '../../../core/random.js';
import { times } from '../../../core/times.js';
import { FROND, STEPS_CELLS } from './art/court.js';
import { LAYER } from './layers.js';

/** From the far leaves to the near ones. */
const GREENS = [0x14503c, 0x1c7048, 0x38984c];
const CELLS_A_FROND = 1.1;

/** The treetops round a court, which fill a frame that is larger than it. */
export function addJungle(k: Kaboom, run: RunView, cols: number, rows: number): void {
  const random = new Random('jungle', 'decoration');
  const count = Math.min((2 * (cols + rows)) / CELLS_A_FROND, 90);
  const fronds = GREENS.flatMap((tint, row) =>
    times(count, (at) => {
      const bearing = ((at + row / 3) / count) * 2 * Math.PI;
      const [across, down] = [Math.cos(bearing), Math.sin(bearing)];
      const toEdge = 1 / Math.max(Math.abs(across), Math.abs(down));
      const out = STEPS_CELLS + 6.4 - row * 2.3 + random.between(0, 1);
      return {
        tint,
        x: (cols - 1) / 2 + across * toEdge * (cols / 2 + out),
        y: (rows - 1) / 2 + down * toEdge * (rows / 2 + out),
        angle: bearing + Math.PI + random.between(-1, 1),
      };
    }),
  );
  function draw(batch: Batch): void {
    for (const { x, y, tint, angle } of fronds)
      batch.sprite(FROND, x, y, { tint, angle: angle + (run.calm ? 0 : 0.05 * Math.sin(k.time() + x + y)) });
  }
  k.add([k.swarm(draw), k.z(LAYER.court)]);
}
