import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { clamp, smooth } from '../../../../kit/motion.js';
import { awaitsSteer, lessonOf } from '../../rules/eclipse/lead.js';
import { ringAhead } from '../../rules/eclipse/ring.js';
import { distance, inCourt, type EclipseState, MIDDLE, thingOf } from '../../rules/eclipse/state.js';
import { isHunting } from '../../rules/eclipse/things.js';
import { DIRECTIONS, opposite } from '../../rules/input.js';
import { type Cell, heading, neighbour } from '../../rules/state.js';
import { CHEVRON } from '../art/serpent.js';
import { RIPPLE, SPARK } from '../art/shared.js';
import { LAYER } from '../layers.js';
import type { Pose } from '../pose.js';
import { vertebra } from '../spine.js';
import { FINGER, KEY, TILE } from './art.js';
import type { Run } from './court.js';
import { drawFigures } from './figures.js';

/** A ring round a pack's patch of three cells by three is this far from its middle. */
const LASSO_REACH = 2;

const angleOf = (direction: number): number => ((direction - 1) * Math.PI) / 2;

function steerToShow(state: EclipseState): number | undefined {
  if (!state.clock || (awaitsSteer(state) && !state.held)) return lessonOf(state);
  if (state.pounceAt && !state.sun) return opposite(heading(state));
}

/** Lights the best ring that one steer would close, and shows the move that is being taught. */
export function addGuide(k: Kaboom, run: Run, pose: Pose): void {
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

  /** Until the player has closed a ring unaided, arrows go round the oldest pack. */
  function drawLasso(batch: Batch): void {
    const demon = thingOf(state, 'demon');
    if (!run.device || !demon || isHunting(state, demon) || !state.meals || state.rings > 1) return;
    for (const direction of DIRECTIONS) {
      const side = neighbour(demon.home, (direction + 3) % 4, LASSO_REACH);
      for (let along = -LASSO_REACH; along < LASSO_REACH; along++) {
        const { x, y } = neighbour(side, direction, along + (run.calm ? 0 : (k.time() * 2) % 1));
        batch.sprite(CHEVRON, x, y, { angle: angleOf(direction), scale: 0.85, tint: 0xffd840 });
      }
    }
  }

  const roomAt = (cell: Cell): number =>
    Math.min(...[...state.body, ...state.things].map((other) => distance(other, cell)));

  function drawLesson(batch: Batch): void {
    const direction = steerToShow(state);
    const beat = k.time() % 1;
    const [leader] = state.body;
    if (touch) drawFigures(batch, touch.count, touch.x, touch.y, { scale: 0.7 });
    if (state.pause && !state.hasBalked && !state.stride.ticksLeft) {
      const course = state.turns[0] ?? state.course;
      const { x, y } = neighbour(leader, course, 1.3 + beat / 4);
      if (direction === undefined || direction === course)
        batch.sprite(CHEVRON, x, y, { angle: angleOf(course) });
    }
    if (!run.device || direction === undefined) return;
    // It stands by the leader while that is still, on whichever side is clearest. Otherwise it keeps off the court.
    const [place] = state.pounceAt
      ? [{ x: MIDDLE, y: -1.4 }]
      : DIRECTIONS.map((side) => neighbour(leader, side, 3))
          .filter((cell) => inCourt(cell))
          .sort((a, b) => roomAt(b) - roomAt(a));
    const angle = angleOf(direction);
    const isTouch = run.device === 'touch';
    const { x, y } = neighbour(place, direction, isTouch ? 2 * smooth(beat * 1.5) - 1 : 0);
    batch.sprite(KEY, place.x, place.y, { angle, scale: beat < 0.3 ? 0.8 : 0.9 });
    if (isTouch) batch.sprite(FINGER, x, y + 0.2, { alpha: clamp(5 - 5 * beat), scale: 0.8 });
    if (direction === state.course) return;
    // A spark runs down the body, to the head that the steer will wake.
    const spark = pose.spine.at(
      pose.spine.length * (state.leader === 'head' ? smooth(beat * 1.4) : 1 - smooth(beat * 1.4)),
      vertebra(),
    );
    batch.sprite(SPARK, spark.x, spark.y, { scale: 2, angle: 3 * beat });
    batch.sprite(RIPPLE, spark.x, spark.y, { scale: 0.3 + 0.5 * beat });
  }

  k.add([k.swarm(drawLasso), k.z(LAYER.court)]);
  k.add([k.swarm(drawRingAhead), k.z(LAYER.court)]);
  k.add([k.swarm(drawLesson), k.z(LAYER.markers)]);
}
