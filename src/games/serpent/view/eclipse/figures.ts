import type { Batch, Look } from '../../../../contract/swarm.js';
import { glyphOf } from '../../../../kit/points.js';
import { INK } from '../art/palette.js';

const TYPE = { size: 1.3, edge: INK };
const PITCH = 0.83;

/** Sets figures round a point. At `scale` 1 they are about a cell high. */
export function drawFigures(batch: Batch, figures: string | number, x: number, y: number, look: Look): void {
  const characters = [...`${figures}`];
  const pitch = PITCH * (look.scale ?? 1);
  characters.forEach((character, at) =>
    batch.sprite(glyphOf(character, TYPE), x + (at - (characters.length - 1) / 2) * pitch, y, look),
  );
}
