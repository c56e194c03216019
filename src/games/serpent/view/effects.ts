import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Burst } from '../../../contract/swarm.js';
import { addPoints } from '../../../kit/points.js';
import type { Cell, SerpentState } from '../rules/state.js';
import { itemOf, ITEMS, spikesOf } from './art/classic.js';
import { INK } from './art/palette.js';
import { SHARD, SPARK } from './art/shared.js';
import { DUST, GLITTER, ONE, RING } from './bursts.js';
import { LAYER } from './layers.js';
import type { Pose } from './pose.js';

const POINTS = { size: 1.4, edge: INK };
const SPLINTERS: Burst = { sprite: SHARD, count: 22, speed: 13, seconds: 0.8, drag: 4, spin: 12 };
const TRIUMPH: Burst = {
  sprite: SPARK,
  count: 60,
  speed: 26,
  seconds: 1.6,
  drag: 2,
  scale: 1.4,
  tints: [0xffc040, 0xfff1b8],
  glow: true,
};

/** The picture's answer to each thing that happens. */
export function addEffects(k: Kaboom, run: RunView<SerpentState>, pose: Pose): void {
  const emit = ({ x, y }: Cell, burst: Burst): void => run.particles.emit(x, y, burst);
  k.add([k.swarm((batch) => run.particles.draw(batch)), k.z(LAYER.effects)]);
  const showPoints = addPoints(k, POINTS, [k.z(LAYER.markers)]);

  function hurt(cell: Cell, tints: number[]): void {
    pose.hurtAt = k.time();
    k.shake(run.state.outcome ? 0.4 : 0.25);
    emit(cell, { ...RING, tints: [0xff5040] });
    emit(cell, { ...SPLINTERS, tints });
  }

  run.onCue((cue) => {
    if (cue.type === 'ate') {
      const { light } = ITEMS[cue.kind];
      pose.meal = { at: k.time(), by: run.state.leader };
      emit(cue, { ...RING, tints: [light] });
      emit(cue, { ...ONE, sprite: itemOf(run.own, cue.kind), seconds: 0.16, endScale: 0.2 });
      emit(cue, { ...GLITTER, count: GLITTER.count + cue.points, tints: [light, 0xffffff] });
      showPoints(cue.points, { x: cue.x, y: Math.max(cue.y - 0.8, 1) }, light);
    } else if (cue.type === 'swapped') {
      pose.swappedAt = k.time();
      emit(cue, RING);
    } else if (cue.type === 'refused') {
      emit(cue, { ...RING, seconds: 0.9, scale: 1.6, endScale: 0.3, tints: [0x5468d8] });
    } else if (cue.type === 'rose' || cue.type === 'cancelled') {
      emit({ x: cue.x, y: cue.y + 0.3 }, DUST);
    } else if (cue.type === 'struck') {
      emit(cue, { ...ONE, sprite: spikesOf(run.own), seconds: 0.5, endScale: 2 });
      hurt(cue, [0x1a0f1c, 0xff3b30]);
    } else if (cue.type === 'bit' || cue.type === 'crashed') {
      hurt(cue, [0xe5483c, 0xf7c548, 0x35d6cf]);
    } else if (cue.type === 'won') {
      emit(cue, TRIUMPH);
    }
  });
}
