import { opposite, STEER_HEAD, STEER_LEADER, STEER_TAIL, SWAP_ENDS } from './input.js';
import { type End, heading, neighbour, otherEnd, type SerpentState, wouldBite } from './state.js';

const MAX_QUEUED_TURNS = 2;

export function steer(state: SerpentState, input: number): void {
  if (input === SWAP_ENDS) return swapEnds(state);
  const direction = (input - STEER_HEAD) % 4;
  const end: End = input >= STEER_LEADER ? state.leader : input >= STEER_TAIL ? 'tail' : 'head';
  if (end !== state.leader) {
    swapEnds(state);
    if (wouldBite(state, neighbour(state.body[0], direction))) return;
  }
  queueTurn(state, direction);
}

function swapEnds(state: SerpentState): void {
  state.leader = otherEnd(state.leader);
  state.body.reverse();
  state.turns.length = 0;
  state.moving = true;
  state.cues.push({ type: 'swapped', ...state.body[0] });
}

function refuse(state: SerpentState): void {
  if (state.moving) return;
  state.hasRefused = true;
  state.cues.push({ type: 'refused', ...state.body[state.body.length - 1] });
}

function queueTurn(state: SerpentState, direction: number): void {
  const last = state.turns.at(-1) ?? heading(state);
  if (direction === opposite(last)) return refuse(state);
  state.moving = true;
  if (direction === last || state.turns.length >= MAX_QUEUED_TURNS) return;
  state.turns.push(direction);
  state.cues.push({ type: 'turned' });
}
