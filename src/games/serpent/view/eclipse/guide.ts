import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { clamp, smooth } from '../../../../kit/motion.js';
import { ringAhead } from '../../rules/eclipse/ring.js';
import { type EclipseState, FOOD_OF, MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import { DIRECTIONS, opposite } from '../../rules/input.js';
import { type Cell, heading, neighbour } from '../../rules/state.js';
import { CHEVRON } from '../art/serpent.js';
import { LAYER } from '../layers.js';
import { FINGER, KEY, TILE } from './art.js';
import type { Run } from './court.js';
import { drawFigures } from './figures.js';

const LESSONS = { reversals: 2, jaguarSuns: 1 };

const angleOf = (direction: number): number => ((direction - 1) * Math.PI) / 2;

/** The steer that the player has still to learn: the first, and then the one that wakes the other head. */
function lessonOf(state: EclipseState): number | undefined {
  if (!state.clock) return state.course;
  const isOutOfTurn = state.lastMeal === FOOD_OF[state.leader] && state.reversals < LESSONS.reversals;
  if (isOutOfTurn || (state.pounceAt && state.sun < LESSONS.jaguarSuns)) return opposite(heading(state));
}

/** Lights the best ring that one steer would close, and shows the move that is being taught. */
export function addGuide(k: Kaboom, run: Run): void {
  const { state } = run;
  /** Where the ring that is lit would close. */
  let touch: (Cell & { count: number }) | undefined;

  function drawRingAhead(batch: Batch): void {
    const alpha = 0.7 + 0.25 * Math.sin(k.time() * 7);
    const [best] = DIRECTIONS.flatMap((direction) => {
      const ring = ringAhead(state, direction);
      return ring?.count ? { ring, direction } : [];
    }).sort((a, b) => b.ring.count - a.ring.count);
    touch = best && { ...best.ring.rim[best.ring.rim.length - 1], count: best.ring.count };
    if (!best) return;
    for (const { x, y } of best.ring.inside) batch.sprite(TILE, x, y, { tint: 0xffd840, alpha: 0.75 });
    for (const { x, y } of best.ring.gap) {
      batch.sprite(TILE, x, y, { alpha });
      batch.sprite(CHEVRON, x, y, { angle: angleOf(best.direction), tint: 0xffd840 });
    }
  }

  function drawLesson(batch: Batch): void {
    const direction = lessonOf(state);
    if (!run.device || direction === undefined) return;
    const beat = k.time() % 1;
    const [leader] = state.body;
    // It stands still in the half of the court that the leader is not in, so that it can be read and hides little.
    const place = { x: MIDDLE, y: leader.y > MIDDLE ? 1.5 : SIZE - 2.5 };
    const angle = angleOf(direction);
    if (run.device !== 'touch')
      return batch.sprite(KEY, place.x, place.y, { angle, scale: beat < 0.3 ? 0.85 : 1 });
    for (const along of [-0.8, 0, 0.8]) {
      const { x, y } = neighbour(place, direction, along);
      batch.sprite(CHEVRON, x, y, { angle });
    }
    const { x, y } = neighbour(place, direction, 2.6 * smooth(beat * 1.5) - 1.3);
    batch.sprite(FINGER, x, y, { alpha: clamp(5 - 5 * beat) });
  }

  k.add([k.swarm(drawRingAhead), k.z(LAYER.court)]);
  k.add([
    k.swarm((batch) => touch && drawFigures(batch, touch.count, touch.x, touch.y, { scale: 0.7 })),
    k.z(LAYER.markers),
  ]);
  k.add([k.swarm(drawLesson), k.z(LAYER.markers)]);
}
