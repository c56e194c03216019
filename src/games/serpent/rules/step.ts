import { eatItemOn, layItems } from './items.js';
import { touchObstacleOn, updateObstacles } from './obstacles.js';
import { type Cell, heading, indexOf, inField, neighbour, type SerpentState, wouldBite } from './state.js';
import { steer } from './steering.js';

export const TOP_SPEED_SCORE = 90;

function ticksPerStep({ score, pace }: SerpentState): number {
  const ticks = score < 70 ? 7 : score < TOP_SPEED_SCORE ? 5 : 3;
  return pace === 'relaxed' ? ticks * 2 : ticks;
}

export function step(state: SerpentState, input: number): void {
  if (input) steer(state, input);
  updateObstacles(state);
  if (state.stride.ticksLeft > 0) state.stride.ticksLeft--;
  if (state.moving && state.stride.ticksLeft === 0) advance(state);
  layItems(state);
}

function advance(state: SerpentState): void {
  state.hasRefused = false;
  const target = neighbour(state.body[0], state.turns.shift() ?? heading(state));
  if (!inField(state, target)) {
    state.outcome = 'over';
    state.cues.push({ type: 'crashed', ...target });
  } else if (wouldBite(state, target)) {
    state.moving = false;
    state.turns.length = 0;
    state.cues.push({ type: 'bit', ...target });
    loseLife(state);
  } else {
    moveOnto(state, target);
  }
}

function moveOnto(state: SerpentState, target: Cell): void {
  const vacated = state.growth > 0 ? null : (state.body.pop() ?? null);
  if (vacated) state.occupied[indexOf(state, vacated)] = 0;
  else state.growth--;
  state.body.unshift(target);
  state.occupied[indexOf(state, target)] = 1;

  eatItemOn(state, target);
  if (touchObstacleOn(state, target)) loseLife(state);
  const ticks = ticksPerStep(state);
  state.stride = { leader: state.leader, vacated, ticks, ticksLeft: ticks };

  const reachedGoal = state.goal > 0 && state.score >= state.goal;
  if (!state.outcome && (reachedGoal || state.body.length === state.occupied.length)) {
    state.outcome = 'won';
    state.cues.push({ type: 'won', ...target });
  }
}

function loseLife(state: SerpentState): void {
  if (--state.lives === 0) state.outcome = 'over';
}
