import { DIRECTIONS } from '../input.js';
import { type Cell, neighbour, sameCell } from '../state.js';
import {
  distance,
  type EclipseState,
  hasLanded,
  inCourt,
  isFrozen,
  isHarmful,
  type Kind,
  placeOnBody,
  reach,
  SIZE,
  type Thing,
  thingOf,
} from './state.js';

export const WARNING_TICKS = 70;
/** A demon that is left for this long leaves its pack, and hunts the leader. */
const PATIENCE_TICKS = 960;
/** A hunter makes for the cell this far before the leader. */
const AMBUSH_CELLS = 4;
/** Nothing harmful steps or lands this near to the leader. */
const FAIR_DISTANCE = 2;
/** It looks this often for a place with room, and then as often for any. */
const PLACING_TRIES = 20;

export const isHunting = ({ clock }: EclipseState, { kind, landsAt }: Thing): boolean =>
  kind === 'demon' && clock - landsAt > PATIENCE_TICKS;

/** What lies beside the serpent keeps still, so that it can be circled. */
export const isSpellbound = ({ body }: EclipseState, thing: Thing): boolean =>
  body.some((part) => reach(part, thing) <= 1);

export const isVacant = (state: EclipseState, cell: Cell): boolean =>
  placeOnBody(state, cell) < 0 && !state.things.some((thing) => sameCell(thing, cell));

/** A cell that is `margin` from the wall and clear of the leader, with `room` round it if that can be found. In a crowded court there may be none. */
export function vacantCell(state: EclipseState, margin: number, room = 0): Cell | undefined {
  const { random, body } = state;
  for (let tries = 0; tries < 2 * PLACING_TRIES; tries++) {
    const cell = {
      x: random.integer(margin, SIZE - 1 - margin),
      y: random.integer(margin, SIZE - 1 - margin),
    };
    const hasRoom = tries >= PLACING_TRIES || body.every((part) => reach(part, cell) > room);
    if (hasRoom && isVacant(state, cell) && distance(cell, body[0]) > FAIR_DISTANCE) return cell;
  }
}

export function addThing(state: EclipseState, kind: Kind, cell: Cell, stays = Infinity, home = cell): Thing {
  const { clock } = state;
  const thing = {
    kind,
    x: cell.x,
    y: cell.y,
    landsAt: clock,
    leavesAt: clock + stays,
    home,
    from: cell,
    movedAt: 0,
  };
  if (isHarmful(thing) || kind === 'jaguar') {
    thing.landsAt += WARNING_TICKS;
    thing.leavesAt += WARNING_TICKS;
  }
  state.things.push(thing);
  return thing;
}

export function moveThing({ clock }: EclipseState, thing: Thing, { x, y }: Cell): void {
  thing.from = { x: thing.x, y: thing.y };
  thing.x = x;
  thing.y = y;
  thing.movedAt = clock;
}

/** Lands what is due, unless the serpent is in the way, and removes what has had its time. */
export function landAndLeave(state: EclipseState): void {
  const { clock, body, things } = state;
  for (let at = things.length; at--;) {
    const thing = things[at];
    if (thing.leavesAt <= clock) things.splice(at, 1);
    else if (thing.landsAt !== clock) continue;
    else if (placeOnBody(state, thing) >= 0 || distance(thing, body[0]) <= FAIR_DISTANCE) thing.landsAt++;
    else state.cues.push({ type: 'landed', kind: thing.kind, x: thing.x, y: thing.y });
  }
}

/** Demons and fish take a step. */
export function dance(state: EclipseState): void {
  const { body, random } = state;
  const ambush = neighbour(body[0], state.course, AMBUSH_CELLS);
  const whirlwind = thingOf(state, 'whirlwind');
  for (const thing of state.things) {
    const dances = thing.kind === 'fish' || (thing.kind === 'demon' && !isFrozen(state));
    if (!dances || !hasLanded(state, thing) || isSpellbound(state, thing)) continue;
    const goal = whirlwind ?? (isHunting(state, thing) ? ambush : thing.home);
    const steps = DIRECTIONS.map((direction) => neighbour(thing, direction)).filter(
      (cell) =>
        inCourt(cell, 1) &&
        (reach(cell, goal) <= 1 || distance(cell, goal) < distance(thing, goal)) &&
        distance(cell, body[0]) > FAIR_DISTANCE &&
        isVacant(state, cell),
    );
    if (steps.length) moveThing(state, thing, random.pick(steps));
  }
}
