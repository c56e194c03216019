import type { Batch, Look } from '../../../../contract/swarm.js';
import { glyphOf } from '../../../../kit/points.js';
import { INK } from '../art/palette.js';

const TYPE = { size: 1.3, edge: INK };
const ADVANCE = 0.64;

/** Sets figures round a point. `scale` 1 is a little taller than a cell. */
export function drawFigures(batch: Batch, figures: string | number, x: number, y: number, look: Look): void {
  const characters = [...`${figures}`];
  const pitch = TYPE.size * ADVANCE * (look.scale ?? 1);
  characters.forEach((character, at) =>
    batch.sprite(glyphOf(character, TYPE), x + (at - (characters.length - 1) / 2) * pitch, y, look),
  );
}
