import type { Bot } from '../../../../core/rules.js';
import { DIRECTIONS, opposite } from '../input.js';
import { type Cell, heading, neighbour } from '../state.js';
import { awaitsSteer } from './lead.js';
import { ringAhead, worthOf } from './ring.js';
import {
  distance,
  type EclipseState,
  FOOD_OF,
  inCourt,
  isHarmful,
  isOpen,
  SIZE,
  STEER,
  type Thing,
  thingOf,
} from './state.js';

const OPENING_WAIT_TICKS = 70;
/** It wants a ring of this many, and of fewer once the demons press. */
const WANTED = { calm: 7, pressed: 3 };
const LONG_ENOUGH = 34;
/** The far end of the body, which will be out of the way in time. */
const LEAVING_CELLS = 8;
const DITHER_TICKS = 70;
const COST = { turn: 0.5, deadEnd: 99, blocked: 200 };

/** The corners of a ring that it means to close. */
interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** 0 on the box's rim, less inside it, and more outside. */
const beyond = ({ left, top, right, bottom }: Box, { x, y }: Cell): number =>
  Math.max(left - x, x - right, top - y, y - bottom);

/** The smallest box round these things that has nothing harmful on its rim. */
function boxRound(state: EclipseState, held: Thing[]): Box {
  const [across, down] = [held.map(({ x }) => x), held.map(({ y }) => y)];
  const box = {
    left: Math.min(...across) - 1,
    top: Math.min(...down) - 1,
    right: Math.max(...across) + 1,
    bottom: Math.max(...down) + 1,
  };
  const inTheWay = state.things.filter((thing) => isHarmful(thing) && !beyond(box, thing));
  return inTheWay.length ? boxRound(state, [...held, ...inTheWay]) : box;
}

/** What the box holds. It is 0 if the serpent is too short to go round it, or lies across it. */
function countIn(state: EclipseState, box: Box): number {
  const { left, top, right, bottom } = box;
  const { body, growth, things } = state;
  const fits = 2 * (right - left + bottom - top) <= body.length + growth;
  if (!fits || !inCourt({ x: left, y: top }) || !inCourt({ x: right, y: bottom })) return 0;
  if (body.slice(0, -LEAVING_CELLS).some((cell) => beyond(box, cell) < 0)) return 0;
  return things.reduce((count, thing) => count + (beyond(box, thing) < 0 ? worthOf(state, thing) : 0), 0);
}

/** The best of the boxes that two things span. One that it is near, or has partly gone round, is worth more. */
function bestBox(state: EclipseState, wanted: number): Box | undefined {
  const { things, body } = state;
  let best: Box | undefined;
  let most = -Infinity;
  things.forEach((first, at) => {
    for (const second of things.slice(at)) {
      const box = boxRound(state, [first, second]);
      const count = countIn(state, box);
      const laid = body.findIndex((cell, place) => beyond(box, cell) || place === body.length - 1);
      const merit = count + (laid - Math.abs(beyond(box, body[0]))) / 2;
      if (count + laid / 2 >= wanted && count > wanted / 2 && merit > most) [best, most] = [box, merit];
    }
  });
  return best;
}

/** The steps from `start` to the nearest open cell that is a goal. */
function stepsTo(state: EclipseState, start: Cell, isGoal: (cell: Cell) => boolean): number {
  const steps = new Map([[start.y * SIZE + start.x, 0]]);
  for (const [at, taken] of steps) {
    const from = { x: at % SIZE, y: Math.floor(at / SIZE) };
    if (isGoal(from)) return taken;
    for (const direction of DIRECTIONS) {
      const cell = neighbour(from, direction);
      const next = cell.y * SIZE + cell.x;
      if (!steps.has(next) && isOpen(state, cell)) steps.set(next, taken + 1);
    }
  }
  return COST.deadEnd;
}

/** The cheapest way on: toward the box's rim and round it, or without a box toward food. */
function wayOn(state: EclipseState, box: Box | undefined, wanted: number): number {
  const food = thingOf(state, FOOD_OF[state.leader]);
  const isGoal = (cell: Cell): boolean => (box ? !beyond(box, cell) : !food || distance(cell, food) <= 1);
  const ahead = heading(state);
  let [best, least] = [opposite(ahead), COST.blocked];
  for (const direction of DIRECTIONS) {
    const cell = neighbour(state.body[0], direction);
    const ring = ringAhead(state, direction);
    let cost = isOpen(state, cell) ? stepsTo(state, cell, isGoal) : COST.blocked;
    if (ring && ring.count >= Math.min(wanted + 1, box ? countIn(state, box) : wanted)) cost = -ring.count;
    if (direction !== ahead) cost += COST.turn;
    if (cost < least) [best, least] = [direction, cost];
  }
  return best;
}

/**
 * Eats in turn until it is long enough to go round a full box, and then goes round it. Like a person, it learns from
 * its first press how late its presses land, and steers that far ahead.
 */
export const bot: Bot<EclipseState> = (state) => {
  let decidedAt: Cell | undefined;
  let [lag, reversedAt, course] = [0, -Infinity, 0];
  let leader = state.leader;

  return () => {
    const { body, tick, clock, pounceAt } = state;
    if (!clock) {
      lag = tick - OPENING_WAIT_TICKS;
      return lag ? 0 : STEER + state.course;
    }
    if (state.held || decidedAt === body[0] || tick - reversedAt <= lag) return 0;
    decidedAt = body[0];
    if (leader !== state.leader || !lag) ({ leader, course } = state);
    const next = neighbour(body[0], course);
    const seen = lag && isOpen(state, next) ? { ...state, body: [next, ...body.slice(0, -1)] } : state;
    const wanted = state.eclipseAt || body.length >= LONG_ENOUGH ? WANTED.pressed : WANTED.calm;
    const box = bestBox(seen, wanted);
    const isOutOfTurn = !box && state.lastMeal === FOOD_OF[leader] && tick - reversedAt > DITHER_TICKS;
    const back = opposite(heading(seen));
    const before = course;
    course = isOutOfTurn || (pounceAt && pounceAt - clock < DITHER_TICKS) ? back : wayOn(seen, box, wanted);
    if (course === back) reversedAt = tick;
    return course === before && course === state.course && !awaitsSteer(state) ? 0 : STEER + course;
  };
};
