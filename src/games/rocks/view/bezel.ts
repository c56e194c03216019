import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { FIELD, type RocksState } from '../rules/state.js';
import type { Beam } from './beam.js';
import { LAYER } from './layers.js';

export const BLACK = 0x030608;
const HALF = FIELD / 2;
const CORNER_MARK = 22;
const GAP = 14;
const RAILS = 8;
const RIBS_A_DOUBLING = 5;
const RIBS_A_SECOND = 0.35;

// Here the origin is the middle of the field.

/** Covers what hangs over the field's edge, where its other half is drawn on the far side. */
function drawCovers(k: Kaboom, reach: number): void {
  const color = k.Color.fromHex(BLACK);
  for (const start of [-HALF - reach, HALF]) {
    k.drawRect({ pos: k.vec2(start, -reach), width: reach, height: 2 * reach, color });
    k.drawRect({ pos: k.vec2(-HALF, start), width: FIELD, height: reach, color });
  }
}

/** Where the frame is wider than the field, the field is the far end of a corridor of light. */
function drawCorridor(batch: Batch, beam: Beam, halfWidth: number, time: number): void {
  const near = halfWidth / HALF;
  const far = 1 + GAP / HALF;
  if (near < far + 0.1) return;
  for (const side of [-HALF, HALF]) {
    const haze = { scale: (near - 0.8) * (FIELD / 100), scaleY: FIELD / 55, alpha: 0.7, glow: true };
    batch.sprite(beam.bloom, side * (near + 0.2), 0, haze);
    for (let rail = 0; rail <= RAILS; rail++) {
      const down = (rail / RAILS - 0.5) * FIELD;
      beam.line(batch, side * far, down * far, side * near, down * near, 0.15);
    }
    for (let rib = (time * RIBS_A_SECOND) % 1; ; rib++) {
      const size = far * 2 ** (rib / RIBS_A_DOUBLING);
      if (size >= near) break;
      beam.line(batch, side * size, -HALF * size, side * size, HALF * size, Math.min(0.24, 0.12 * rib));
    }
  }
}

function drawEdge(batch: Batch, beam: Beam): void {
  beam.trace(batch, [-1, -1, 1, -1, 1, 1, -1, 1], 0, 0, 0, 0.24, HALF);
  for (const x of [-HALF, HALF]) {
    for (const y of [-HALF, HALF]) {
      beam.line(batch, x, y, x - Math.sign(x) * CORNER_MARK, y, 0.7);
      beam.line(batch, x, y, x, y - Math.sign(y) * CORNER_MARK, 0.7);
    }
  }
}

/** It is fixed, so the field shakes inside it. */
export function addBezel(k: Kaboom, run: RunView<RocksState>, beam: Beam, zoom: number): void {
  k.add([
    k.pos(k.center()),
    k.scale(zoom),
    k.fixed(),
    k.z(LAYER.bezel),
    { draw: () => drawCovers(k, Math.max(k.width(), k.height()) / zoom) },
    k.swarm((batch) => {
      drawCorridor(batch, beam, k.width() / zoom / 2, run.calm ? 0 : k.time());
      drawEdge(batch, beam);
    }),
  ]);
}
