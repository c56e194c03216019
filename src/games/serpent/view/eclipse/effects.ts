import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch, Burst } from '../../../../contract/swarm.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import type { Cell } from '../../rules/state.js';
import { RIPPLE, SHARD, SPARK } from '../art/shared.js';
import { LAYER } from '../layers.js';
import type { Pose } from '../pose.js';
import { PICTURES } from './art.js';
import type { Run } from './court.js';
import { drawFigures } from './figures.js';
import { addOffering } from './offering.js';
import { EMBLEMS } from './sky.js';

const ONE = { count: 1, speed: 0, upright: true };
const RING: Burst = { ...ONE, sprite: RIPPLE, seconds: 0.45, scale: 0.3, endScale: 4 };
const GLITTER: Burst = { sprite: SPARK, count: 12, speed: 8, seconds: 0.6, drag: 4, endScale: 0.2 };
const DUST: Burst = {
  sprite: SHARD,
  count: 6,
  speed: 4,
  seconds: 0.4,
  drag: 3,
  spin: 8,
  scale: 0.5,
  tints: [0x94785c],
};
const WOUND: Burst = { ...DUST, count: 24, speed: 11, seconds: 0.8, scale: 1, tints: [0xff3b30, 0x1a0f1c] };
const CENTRE = { x: MIDDLE, y: MIDDLE };
const TINTS = { gold: 0xffd840, silver: 0xb0c4ff, loss: 0xff6050 };

/** The picture's answer to each thing that happens. */
export function addEffects(k: Kaboom, run: Run, pose: Pose): void {
  const { state } = run;
  const emit = ({ x, y }: Cell, burst: Burst): void => run.particles.emit(x, y, burst);
  let shown = { x: 0, y: 0, multiplier: state.multiplier, tint: 0, since: -Infinity };

  function showMultiplier({ x, y }: Cell, tint: number): void {
    const { multiplier } = state;
    if (multiplier === shown.multiplier) return;
    shown = {
      x: clamp(x, 1, SIZE - 2),
      y,
      multiplier,
      tint: multiplier < shown.multiplier ? TINTS.loss : tint,
      since: k.time(),
    };
  }

  function draw(batch: Batch): void {
    const { x, y, multiplier, tint, since } = shown;
    const age = k.time() - since;
    run.particles.draw(batch);
    if (age < 1)
      drawFigures(batch, `×${multiplier}`, x, y - 1.3 - age / 2, {
        scale: 0.7 * overshoot(age * 5),
        tint,
        alpha: clamp(4 - 4 * age),
      });
  }
  k.add([k.swarm(draw), k.z(LAYER.effects)]);

  function wound(cell: Cell, size: number): void {
    pose.hurtAt = k.time();
    k.shake(0.3);
    emit(cell, { ...RING, endScale: size, tints: [0xff3b30] });
    emit(cell, WOUND);
    showMultiplier(cell, 0);
  }

  run.onCue((cue) => {
    switch (cue.type) {
      case 'offered':
        shown.multiplier = state.multiplier;
        return addOffering(k, run, cue);
      case 'ate':
        pose.meal = { at: k.time(), by: state.leader };
        emit(cue, { ...ONE, sprite: PICTURES[cue.kind], seconds: 0.2, endScale: 0.1 });
        emit(cue, { ...GLITTER, tints: [TINTS[cue.kind], 0xffffff] });
        return showMultiplier(cue, TINTS[cue.kind]);
      case 'swapped':
        pose.swappedAt = k.time();
        return emit(cue, { ...RING, scale: 1.6, endScale: 0.3 });
      case 'bumped':
        k.shake(0.1);
        emit(cue, DUST);
        return showMultiplier(cue, 0);
      case 'landed':
        if (cue.kind === 'chasm') k.shake(0.06);
        return emit(cue, DUST);
      case 'dazed':
        return emit(cue, GLITTER);
      case 'hurt':
      case 'mauled':
        return wound(cue, 5);
      case 'eclipsed':
        return wound(CENTRE, 24);
      case 'sealed':
        return emit(
          { x: MIDDLE, y: 1 },
          { ...ONE, sprite: EMBLEMS[state.sun], seconds: 1.4, vy: -2, endScale: 2 },
        );
      case 'dawned':
      case 'froze':
        return emit(CENTRE, { ...RING, seconds: 1.1, endScale: 24 });
    }
  });
}
