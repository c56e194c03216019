import type { Batch } from '../../../../contract/swarm.js';
import { LAYER } from '../layers.js';
import { CREATURES, WINGS } from './art.js';
import type { StageSet } from './set.js';

/** Those that hurt are green and spiked, and a bat is neither. */
export function addCreatures({ k, run, treasures: [, gold], placeOf, isInView }: StageSet): void {
  function draw(batch: Batch): void {
    for (const creature of run.state.creatures.filter(isInView)) {
      const { kind, isAwake, toX } = creature;
      const { x, y } = placeOf(creature);
      const wriggle = Math.sin(k.time() * (isAwake ? 16 : 4));
      if (isAwake) batch.sprite(WINGS[Number(wriggle > 0)], x, y - 2, { scale: 1.2 });
      if (kind === 'bat') batch.sprite(gold, x, y + 8);
      batch.sprite(CREATURES[kind], x, y, { scale: toX < x ? -1.2 : 1.2, scaleY: 1.2 + wriggle / 12 });
    }
  }

  k.add([k.swarm(draw), k.z(LAYER.bombs)]);
}
