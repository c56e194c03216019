import { directionBetween, neighbour } from '../state.js';
import { distance, type EclipseState, hasLanded, idleHead, type Thing, thingOf } from './state.js';
import { moveThing } from './things.js';

export const CROUCH_TICKS = 150;
const DAZED_TICKS = 540;
const CROUCHING_DISTANCE = 2;

export const isDazed = ({ kind, leavesAt }: Thing): boolean => kind === 'jaguar' && leavesAt < Infinity;

/** The head that it was about to pounce on has woken. */
export function dazeJaguar(state: EclipseState): void {
  const jaguar = thingOf(state, 'jaguar');
  if (jaguar && state.pounceAt) {
    jaguar.leavesAt = state.clock + DAZED_TICKS;
    state.cues.push({ type: 'dazed', x: jaguar.x, y: jaguar.y });
  }
  state.pounceAt = 0;
}

/** It leaps over all that is in its way, so it gains on the idle head at every bend. */
export function stalk(state: EclipseState): void {
  const jaguar = thingOf(state, 'jaguar');
  if (!jaguar || isDazed(jaguar) || !hasLanded(state, jaguar)) return;
  const prey = idleHead(state);
  const isFurtherAcross = Math.abs(prey.x - jaguar.x) > Math.abs(prey.y - jaguar.y);
  const toward = directionBetween(jaguar, isFurtherAcross ? prey : { x: jaguar.x, y: prey.y });
  if (distance(jaguar, prey) > CROUCHING_DISTANCE) moveThing(state, jaguar, neighbour(jaguar, toward));
  if (state.pounceAt || distance(jaguar, prey) > CROUCHING_DISTANCE) return;
  state.pounceAt = state.clock + CROUCH_TICKS;
  state.cues.push({ type: 'crouched', ...prey });
}
