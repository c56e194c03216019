import type { Batch, Look } from '../../../../contract/swarm.js';
import { glyphOf } from '../../../../kit/points.js';
import { INK } from '../art/palette.js';

const ADVANCE = 0.64;

/** Sets figures round a point. `size` is the height of the type in cells, before it is scaled. */
export function drawFigures(
  batch: Batch,
  figures: string | number,
  x: number,
  y: number,
  look: Look,
  size = 1.3,
): void {
  const characters = [...`${figures}`];
  const pitch = size * ADVANCE * (look.scale ?? 1);
  characters.forEach((character, at) =>
    batch.sprite(
      glyphOf(character, { size, edge: INK }),
      x + (at - (characters.length - 1) / 2) * pitch,
      y,
      look,
    ),
  );
}
