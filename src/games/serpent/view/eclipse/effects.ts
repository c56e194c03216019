import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch, Burst } from '../../../../contract/swarm.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import { type Cell, neighbour } from '../../rules/state.js';
import { DUST, GLITTER, ONE, RING } from '../bursts.js';
import { LAYER } from '../layers.js';
import type { Pose } from '../pose.js';
import { pictureOf } from './art.js';
import type { Run } from './court.js';
import { drawFigures } from './figures.js';
import { addOffering } from './offering.js';

const WOUND: Burst = { ...DUST, count: 24, speed: 11, seconds: 0.8, scale: 1, tints: [0xff3b30, 0x1a0f1c] };
const CENTRE = { x: MIDDLE, y: MIDDLE };
const TINTS = { gold: 0xffd840, silver: 0xb0c4ff, loss: 0xff6050 };

/** The picture's answer to each thing that happens. */
export function addEffects(k: Kaboom, run: Run, pose: Pose): void {
  const { state } = run;
  const emit = ({ x, y }: Cell, burst: Burst): void => run.particles.emit(x, y, burst);
  const courtWide = (): number => (run.calm ? 1 : 24);
  let shown = { x: 0, y: 0, multiplier: state.multiplier, tint: 0, since: -Infinity };

  /** Beside the leader's way, so that it doesn't cover its face. */
  function showMultiplier(tint = TINTS.loss): void {
    const { multiplier, body, course } = state;
    if (multiplier === shown.multiplier) return;
    const { x, y } = neighbour(body[0], (course + 1) % 4, 1.5);
    shown = { x: clamp(x, 0, SIZE - 1), y, multiplier, tint, since: k.time() };
  }

  function draw(batch: Batch): void {
    const { x, y, multiplier, tint, since } = shown;
    const age = k.time() - since;
    run.particles.draw(batch);
    if (age < 1)
      drawFigures(batch, `×${multiplier}`, x, y - age / 2, {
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
    showMultiplier();
  }

  run.onCue((cue) => {
    switch (cue.type) {
      case 'offered':
        shown.multiplier = state.multiplier;
        return addOffering(k, run, cue);
      case 'ate':
        pose.meal = { at: k.time(), by: state.leader };
        emit(cue, { ...ONE, sprite: pictureOf(run.own, cue.kind), seconds: 0.2, endScale: 0.1 });
        emit(cue, { ...GLITTER, tints: [TINTS[cue.kind], 0xffffff] });
        return showMultiplier(cue.inTurn ? TINTS[cue.kind] : TINTS.loss);
      case 'swapped':
        pose.swappedAt = k.time();
        return emit(cue, { ...RING, scale: 1.6, endScale: 0.3 });
      case 'bumped':
        k.shake(0.1);
        emit(cue, DUST);
        return showMultiplier();
      case 'landed':
        if (cue.kind === 'chasm') k.shake(0.06);
        return emit(cue, DUST);
      case 'dazed':
        return emit(cue, GLITTER);
      case 'hurt':
      case 'mauled':
        return wound(cue, 5);
      case 'eclipsed':
        return wound(CENTRE, courtWide());
      case 'sealed':
      case 'dawned':
      case 'froze':
        return emit(CENTRE, { ...RING, seconds: 1.1, endScale: courtWide() });
    }
  });
}
