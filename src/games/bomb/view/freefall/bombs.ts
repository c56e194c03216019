import type { Batch } from '../../../../contract/swarm.js';
import { clamp } from '../../../../kit/motion.js';
import { bombBelow } from '../../rules/freefall/miner.js';
import { type Bomb, canBeStomped } from '../../rules/freefall/state.js';
import { INK } from '../art/pixels.js';
import { DISCS } from '../fire.js';
import { LAYER } from '../layers.js';
import { bombsOf, CHEVRON, DANGER, FLAME, FUSE, POISON, WINGS } from './art.js';
import type { StageSet } from './set.js';

const WARNING_TICKS = 85;
const TRAIL = [0xffd040, 0xff7a24, 0xd8283c];

export function addBombs({ k, run, cave, placeOf, isInView }: StageSet): void {
  const { state } = run;
  const bombs = bombsOf(run.own.hazard);

  function drawBomb(batch: Batch, bomb: Bomb): void {
    const { x, y } = placeOf(bomb);
    const { kind, phase, fuse } = bomb;
    const time = k.time();
    if (phase === 'buried') {
      batch.sprite(DISCS[9], x, y, { tint: INK, alpha: 0.55 });
      batch.sprite(bombs[kind], x, y, { tint: 0xc0b0b8 });
      return batch.sprite(FUSE, x + 1, y - 8, { tint: 0xc0b0b8 });
    }
    if (!canBeStomped(bomb)) {
      TRAIL.forEach((tint, at) =>
        batch.sprite(DISCS[5 - at], x - bomb.vx * (at + 1), y - bomb.vy * (at + 1), { tint }),
      );
      return batch.sprite(kind === 'plain' ? bombs.hot : bombs[kind], x, y, { scale: 0.9, scaleY: 1.2 });
    }
    const danger = fuse && clamp((WARNING_TICKS - fuse) / 25);
    if (danger) batch.sprite(DANGER, x, y, { alpha: danger });
    if (phase === 'floating') batch.sprite(WINGS[Math.floor(time * 6 + x) % 2], x, y - 2);
    const isRed = danger && (fuse < 30 || fuse % 22 < 11);
    batch.sprite(isRed ? bombs.hot : bombs[kind], x, y, { scale: 1 + 0.25 * danger });
    batch.sprite(FUSE, x + 1, y - 8);
    if (kind === 'armoured') batch.sprite(CHEVRON, x, y + 1, { tint: 0x3c64e8, scale: 1.3 });
    if (fuse) batch.sprite(FLAME, x + 3, y - 11, { scale: 0.8 + 0.2 * Math.sin(time * 30) });
  }

  k.onUpdate(() => {
    for (const bomb of state.bombs) {
      if (bomb.phase === 'buried' || !isInView(bomb)) continue;
      const { x, y, fuse } = bomb;
      const isLate = fuse && fuse < WARNING_TICKS;
      cave.lights.push({ x, y: y - 4, radius: 36, colour: isLate ? POISON : 0xffc070, strength: 2 });
    }
  });

  k.add([
    k.swarm((batch) => {
      for (const bomb of state.bombs) if (isInView(bomb)) drawBomb(batch, bomb);
      // A dive from here would land on this one.
      const target = !state.outcome && bombBelow(state);
      if (target) batch.sprite(CHEVRON, target.x, placeOf(target).y - 17, { tint: 0xffd83a });
    }),
    k.z(LAYER.bombs),
  ]);
}
