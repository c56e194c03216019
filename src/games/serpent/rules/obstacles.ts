import {
  type Cell,
  heading,
  isFree,
  neighbour,
  type Obstacle,
  sameCell,
  type SerpentState,
} from './state.js';

export const WARNING_TICKS = 18;
export const LIFETIME_TICKS = WARNING_TICKS + 480;
export const MEAN_GAP_TICKS = 120;
const GAP_SPREAD_TICKS = 24;

export const isArmed = ({ age }: Obstacle): boolean => age >= WARNING_TICKS;

export function updateObstacles(state: SerpentState): void {
  for (const obstacle of state.obstacles) {
    if (++obstacle.age === WARNING_TICKS) state.cues.push({ type: 'rose', x: obstacle.x, y: obstacle.y });
  }
  if (state.obstacles.length && state.obstacles[0].age >= LIFETIME_TICKS) state.obstacles.shift();
  // None rises before a serpent that is waiting, or a pause for thought would wall it in.
  if (state.moving && --state.ticksToObstacle <= 0) tryToRaise(state);
}

/** When the chosen cell is taken or outside the wall, the next tick tries again. */
function tryToRaise(state: SerpentState): void {
  const { random } = state;
  const ahead = neighbour(state.body[0], heading(state), random.integer(3, 6));
  const cell = { x: ahead.x + random.integer(-1, 1), y: ahead.y + random.integer(-1, 1) };
  if (!isFree(state, cell)) return;
  state.obstacles.push({ ...cell, age: 0 });
  state.cues.push({ type: 'warned', ...cell });
  state.ticksToObstacle = MEAN_GAP_TICKS + random.integer(-GAP_SPREAD_TICKS, GAP_SPREAD_TICKS);
}

/** Clears the obstacle or warning that the leader has stepped on. Returns whether that hurt. */
export function touchObstacleOn(state: SerpentState, cell: Cell): boolean {
  const at = state.obstacles.findIndex((obstacle) => sameCell(obstacle, cell));
  if (at < 0) return false;
  const armed = isArmed(state.obstacles.splice(at, 1)[0]);
  state.cues.push({ type: armed ? 'struck' : 'cancelled', ...cell });
  return armed;
}
