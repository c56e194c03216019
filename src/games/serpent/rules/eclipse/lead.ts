import { opposite } from '../input.js';
import { heading, neighbour, otherEnd } from '../state.js';
import { dazeJaguar } from './jaguar.js';
import { type EclipseState, isOpen } from './state.js';

const MAX_QUEUED_TURNS = 2;
/** Time for the eye to find the other head. */
const WAKING_TICKS = 20;
/** Twice in the opening it stops for this long, or until it is steered as the lesson shows. */
export const LESSON_TICKS = 270;
const CLEAR_CELLS = 3;

export const awaitsSteer = ({ pause }: EclipseState): boolean => pause > WAKING_TICKS;

/** The steer that the opening waits for: forward to the first meal, and then backward, to wake the other head. */
export const lessonOf = (state: EclipseState): number =>
  state.meals ? opposite(state.course) : state.course;

function roomToward(state: EclipseState, direction: number): number {
  let cells = 0;
  while (cells < CLEAR_CELLS && isOpen(state, neighbour(state.body[0], direction, cells + 1))) cells++;
  return cells;
}

/** The head that wakes goes straight on, unless a side has more room. */
export function changeLead(state: EclipseState): void {
  dazeJaguar(state);
  state.leader = otherEnd(state.leader);
  state.body.reverse();
  state.turns = [];
  state.pause = WAKING_TICKS;
  state.hasBalked = false;
  const ahead = heading(state);
  state.course = [ahead, (ahead + 1) % 4, (ahead + 3) % 4].reduce((best, direction) =>
    roomToward(state, direction) > roomToward(state, best) ? direction : best,
  );
  state.cues.push({ type: 'swapped', ...state.body[0] });
}

export function steer(state: EclipseState, direction: number): void {
  const { turns } = state;
  if (awaitsSteer(state)) {
    if (direction !== lessonOf(state)) return void state.cues.push({ type: 'refused' });
    state.pause = 0;
  }
  // Nothing may spoil the first meal, which the second lesson follows.
  if (!state.meals) return;
  if (direction === opposite(turns.at(-1) ?? heading(state))) {
    // Against a turn that is still to come, it is a change of mind.
    if (turns.pop() !== undefined) return steer(state, direction);
    // While the court is held, it was meant for the head that led before.
    if (state.held) return;
    changeLead(state);
  } else if (direction !== (turns.at(-1) ?? state.course) && turns.length < MAX_QUEUED_TURNS) {
    turns.push(direction);
    if (state.hasBalked) state.pause = 0;
    state.cues.push({ type: 'turned' });
  }
}
