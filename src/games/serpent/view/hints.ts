import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { clamp } from '../../../kit/motion.js';
import { heading, inField, neighbour, type SerpentState } from '../rules/state.js';
import { CHEVRON } from './art/serpent.js';
import { HALO, WARNING } from './art/shared.js';
import { LAYER } from './layers.js';
import type { Pose } from './pose.js';

const WARNING_CELLS = 9;
const ALARM = 0xff2818;

/** The steps that would take the leader into the wall, or 0 while it is at rest or far from it. */
export function stepsToWall(state: SerpentState): number {
  const direction = state.turns[0] ?? heading(state);
  for (let steps = 1; state.moving && steps <= WARNING_CELLS; steps++)
    if (!inField(state, neighbour(state.body[0], direction, steps))) return steps;
  return 0;
}

/** Shows which way the serpent will go while it waits for a steer, and where it is about to meet the wall. */
export function addHints(k: Kaboom, state: SerpentState, pose: Pose): void {
  function drawWallWarning(batch: Batch, steps: number): void {
    const direction = state.turns[0] ?? heading(state);
    const angle = ((direction - 1) * Math.PI) / 2;
    const alpha = clamp(1.3 - steps / WARNING_CELLS);
    const wall = neighbour(state.body[0], direction, steps);
    batch.sprite(HALO, wall.x, wall.y, { angle, scale: 1.6, scaleY: 3.4, tint: ALARM, alpha });
    for (let ahead = 1; ahead < steps; ahead++) {
      const { x, y } = neighbour(state.body[0], direction, ahead);
      batch.sprite(CHEVRON, x, y, { angle, tint: ALARM, alpha });
    }
    batch.sprite(WARNING, wall.x, wall.y, { scale: 1.2, alpha });
  }

  function draw(batch: Batch): void {
    const steps = stepsToWall(state);
    if (steps) drawWallWarning(batch, steps);
    if (state.moving) return;
    const { x, y, angle } = pose.tipOf(state.leader);
    const ahead = 2.2 + 0.15 * Math.sin(k.time() * 5);
    batch.sprite(CHEVRON, x + Math.cos(angle) * ahead, y + Math.sin(angle) * ahead, { angle, scale: 1.3 });
  }
  k.add([k.swarm(draw), k.z(LAYER.obstacles)]);
}
