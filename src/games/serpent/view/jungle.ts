import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { Random } from '../../../core/random.js';
import { times } from '../../../core/times.js';
import { FROND, STEPS_CELLS } from './art/court.js';
import { STONE } from './art/palette.js';
import { LAYER } from './layers.js';

/** How much light the leaves get, from the far ones to the near. */
const SHADES = [0.45, 0.7, 1];
const CELLS_A_FROND = 1.1;

/** The treetops round a court, which fill a frame that is larger than it. A host's backdrop takes their place. */
export function addJungle(
  k: Kaboom,
  run: RunView,
  cols: number,
  rows: number,
  colour = () => 0x38984c,
): void {
  if (run.own.backdrop) {
    // A backdrop may have clear parts, and the floor must not go dark over them.
    k.setBackground(k.Color.fromHex(STONE));
    return run.own.addScenery?.(k, 1);
  }
  const random = new Random('jungle', 'decoration');
  const count = Math.min((2 * (cols + rows)) / CELLS_A_FROND, 90);
  const fronds = SHADES.map((_, row) =>
    times(count, (at) => {
      const bearing = ((at + row / 3) / count) * 2 * Math.PI;
      const [across, down] = [Math.cos(bearing), Math.sin(bearing)];
      const toEdge = 1 / Math.max(Math.abs(across), Math.abs(down));
      const out = STEPS_CELLS + 6.4 - row * 2.3 + random.between(0, 1);
      return {
        x: (cols - 1) / 2 + across * toEdge * (cols / 2 + out),
        y: (rows - 1) / 2 + down * toEdge * (rows / 2 + out),
        angle: bearing + Math.PI + random.between(-1, 1),
      };
    }),
  );
  fronds.forEach((leaves, row) => {
    function draw(batch: Batch): void {
      const tint = [16, 8, 0].reduce(
        (sum, bits) => sum | ((((colour() >> bits) & 255) * SHADES[row]) << bits),
        0,
      );
      for (const { x, y, angle } of leaves)
        batch.sprite(FROND, x, y, {
          tint,
          angle: angle + (run.calm ? 0 : 0.05 * Math.sin(k.time() + x + y)),
        });
    }
    k.add([k.swarm(draw), k.z(LAYER.court)]);
  });
}
