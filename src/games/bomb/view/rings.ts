import type { OwnArt } from '../../../contract/own-art.js';
import type { Batch, Look } from '../../../contract/swarm.js';
import { TURN } from '../../../core/angles.js';
import type { Vector } from '../../../core/motion.js';
import { LETHAL_RADIUS } from '../rules/bombs.js';
import { INK } from './art/pixels.js';
import { SPARK } from './fire.js';

const RED = 0xff4a3a;
const AMBER = 0xffb43a;
const DOTS = 144;

/** Where a bomb will kill. A late one is about to. */
export interface Ring extends Vector {
  isLate: boolean;
  alpha: number;
}

/** Each row is tinted once, however many rings lie over it. */
function drawInside(batch: Batch, rings: Ring[]): void {
  const rows = rings.map(({ y }) => y);
  for (
    let row = Math.floor(Math.min(...rows) - LETHAL_RADIUS);
    row < Math.max(...rows) + LETHAL_RADIUS;
    row++
  ) {
    const spans = rings
      .map(({ x, y }) => ({ x, half: Math.sqrt(LETHAL_RADIUS ** 2 - (row + 0.5 - y) ** 2) }))
      .filter(({ half }) => half > 0)
      .sort((a, b) => a.x - a.half - (b.x - b.half));
    let covered = -Infinity;
    for (const { x, half } of spans) {
      const from = Math.max(covered, x - half);
      covered = Math.max(covered, x + half);
      if (covered > from)
        batch.sprite(SPARK, (from + covered) / 2, row + 0.5, {
          scale: covered - from,
          scaleY: 1,
          tint: RED,
          alpha: 0.16,
        });
    }
  }
}

/** The late rings have one solid edge, and all together have one dashed edge. */
function drawEdges(batch: Batch, rings: Ring[], shade?: Look): void {
  for (const ring of rings) {
    const others = rings.filter((other) => other !== ring && (other.isLate || !ring.isLate));
    const look = { tint: ring.isLate ? RED : AMBER, alpha: ring.alpha, ...shade };
    for (let dot = 0; dot < DOTS; dot++) {
      if (!ring.isLate && dot % 9 > 5) continue;
      const x = ring.x + Math.round(Math.cos((dot * TURN) / DOTS) * (LETHAL_RADIUS - 0.5));
      const y = ring.y + Math.round(Math.sin((dot * TURN) / DOTS) * (LETHAL_RADIUS - 0.5));
      if (!others.some((other) => (other.x - x) ** 2 + (other.y - y) ** 2 < (LETHAL_RADIUS - 1.2) ** 2))
        batch.sprite(SPARK, x, y, look);
    }
  }
}

/** Draws the union of the rings. A host's scenery may have their very colour, so there they have a dark border. */
export function drawRings(batch: Batch, rings: Ring[], own?: OwnArt): void {
  drawInside(batch, rings);
  if (own?.addScenery) drawEdges(batch, rings, { tint: INK, scale: 2 });
  drawEdges(batch, rings);
}
