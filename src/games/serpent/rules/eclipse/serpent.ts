import { opposite } from '../input.js';
import { type Cell, heading, neighbour } from '../state.js';
import { changeLead, LESSON_TICKS } from './lead.js';
import { ringOf } from './ring.js';
import {
  distance,
  type EclipseState,
  FOOD_OF,
  hurtsOn,
  inCourt,
  isFrozen,
  placeOnBody,
  thingOf,
} from './state.js';
import { SUNS } from './suns.js';

/** A ring may burn it down to a `stump`, from which it grows straight back to the `least`. */
export const LENGTH = { stump: 3, least: 12, most: 40 };
export const MAX_MULTIPLIER = 5;
export const SAFE_TICKS = 150;
/** It is slow while the opening teaches the two heads. */
const WARM_UP = { ticks: 600, beat: 17 };
const MEAL_GROWTH = 3;
const FREEZE_TICKS = 480;
/** Before a wall or a harmful thing it balks for this long, and a late turn still saves it. */
const BALK_TICKS = 8;
const HELD_TICKS = { ring: 18, captive: 3, wound: 30 };

export function loseLife(state: EclipseState): void {
  state.multiplier = 1;
  state.held = HELD_TICKS.wound;
  state.safeUntil = state.clock + SAFE_TICKS;
  if (--state.lives === 0) state.outcome = 'over';
}

/** After cells have been cut from the body. */
export function regrow(state: EclipseState): void {
  state.growth = Math.max(state.growth, LENGTH.least - state.body.length);
  state.stride.vacated = null;
}

function closeRing(state: EclipseState, touched: number): void {
  const { body, sun, seals, cues, multiplier } = state;
  const ring = ringOf(state, body.slice(0, touched + 1));
  const { count, captives } = ring;
  const isFirst = !state.rings;
  const points = count * count * multiplier;
  state.score += points;
  state.things = state.things.filter((thing) => !captives.includes(thing));
  cues.push({ type: 'offered', points, multiplier, ...ring });
  if (count) {
    state.held = HELD_TICKS.ring + HELD_TICKS.captive * count;
    state.multiplier = 1;
    state.rings++;
  }
  if (captives.some(({ kind }) => kind === 'demon')) state.eclipseAt = 0;
  if (captives.some(({ kind }) => kind === 'brazier')) {
    state.frozenUntil = state.clock + FREEZE_TICKS;
    cues.push({ type: 'froze' });
  }
  if (count >= SUNS[sun].seal && !seals.includes(sun)) {
    seals.push(sun);
    state.lives = Math.min(state.lives + 1, state.mostLives);
    cues.push({ type: 'sealed' });
  }
  body.splice(0, Math.min(touched, body.length - LENGTH.stump));
  regrow(state);
  changeLead(state);
  if (isFirst) state.pause = LESSON_TICKS;
}

/** A head snaps up its own food from the next cell too. */
function eat(state: EclipseState): void {
  const kind = FOOD_OF[state.leader];
  const food = thingOf(state, kind);
  if (!food || distance(food, state.body[0]) > 1) return;
  const inTurn = kind !== state.lastMeal;
  state.multiplier = Math.max(1, Math.min(state.multiplier + (inTurn ? 1 : -1), MAX_MULTIPLIER));
  state.lastMeal = kind;
  if (!state.meals++) state.pause = LESSON_TICKS;
  state.score++;
  state.growth = Math.min(state.growth + MEAL_GROWTH, LENGTH.most - state.body.length);
  state.things.splice(state.things.indexOf(food), 1);
  state.cues.push({ type: 'ate', kind, inTurn, x: food.x, y: food.y });
}

function collide(state: EclipseState, target: Cell): void {
  const hurts = inCourt(target) && state.clock >= state.safeUntil && !isFrozen(state);
  state.cues.push({ type: hurts ? 'hurt' : 'bumped', ...target });
  state.multiplier = 1;
  if (hurts) loseLife(state);
  if (!state.outcome) changeLead(state);
}

export function advance(state: EclipseState): void {
  const { body, leader } = state;
  state.course = state.turns.shift() ?? state.course;
  const target = neighbour(body[0], state.course);
  const touched = placeOnBody(state, target);
  if (touched > 0) return closeRing(state, touched);
  if (!inCourt(target) || hurtsOn(state, target)) {
    if (state.hasBalked) return collide(state, target);
    state.hasBalked = true;
    // Without the step that it balked at, the second half of a U-turn would lead into its own neck.
    state.turns = state.turns.filter((turn) => turn !== opposite(heading(state)));
    state.pause = state.turns.length ? 0 : BALK_TICKS;
    return;
  }
  const vacated = state.growth > 0 ? null : (body.pop() ?? null);
  const beat = state.clock < WARM_UP.ticks ? WARM_UP.beat : SUNS[state.sun].beat;
  if (!vacated) state.growth--;
  body.unshift(target);
  state.hasBalked = false;
  state.stride = { leader, vacated, ticks: beat, ticksLeft: beat };
  eat(state);
}
