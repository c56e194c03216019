import { after, firstOf, Neighbours } from '../../../core/neighbours.js';
import { type Ball, bump, roll } from './ball.js';
import { burn, dropBomb, dropChance, explode, kill } from './bombs.js';
import { RADIUS } from './contact.js';
import { scrollTo, stratumAt, SURFACE } from './ground.js';
import { control, GRACE_TICKS } from './player.js';
import { type BombState, type Player, SECOND_PLAYER, VIEW_ROWS } from './state.js';

const HARD_LANDING = 0.7;
const RESTING_ROW = SURFACE - 3;
const FOLLOW_SHARE = 0.06;
/** A bomb this far below the view's top is lost. Otherwise a pit that nobody enters would deepen for ever. */
const LOST_ROWS = 2 * VIEW_ROWS;

const neighbours = new Neighbours(2 * RADIUS);

export function step(state: BombState, input: number): void {
  const { players, ground, cues } = state;
  if (state.random.chance(dropChance(state.score))) dropBomb(state);
  players.forEach((player, at) => {
    // Alone, a player has both sets of keys.
    const keys = players.length > 1 ? input >> (at * SECOND_PLAYER) : input | (input >> SECOND_PLAYER);
    if (control(player, keys)) cues.push({ type: 'jumped', player });
    roll(ground, player);
    if (player.impact > HARD_LANDING) cues.push({ type: 'landed', player });
  });
  for (const bomb of state.bombs) roll(ground, bomb);
  bumpAll(players, [...players, ...state.bombs]);

  for (const bomb of state.bombs) {
    const event = burn(bomb);
    if (bomb.y > ground.top + LOST_ROWS) state.bombs = state.bombs.filter((other) => other !== bomb);
    else if (event === 'blast') explode(state, bomb);
    else if (event === 'lit') cues.push({ type: 'lit', x: bomb.x, y: bomb.y });
    else if (event) cues.push({ type: 'flicker', gap: bomb.gap });
  }
  descend(state, Math.max(players[0].y, players[players.length - 1].y));
  if (players.length > 1) {
    // One that a blast has only thrown up there may yet fall back.
    for (const player of players)
      if (player.alive && player.grounded && player.y < ground.top) kill(state, player, null);
  }
  if (players.some(({ alive }) => !alive))
    state.outcome = players.some(({ alive }) => alive) ? 'won' : 'over';
}

function bumpAll(players: Player[], balls: Ball[]): void {
  neighbours.place(balls);
  for (let first = 0; first < balls.length; first++) {
    for (let near = after(neighbours.near(balls[first]), first); near; near &= near - 1) {
      const second = firstOf(near);
      if (!bump(balls[first], balls[second])) continue;
      // A ball is something to jump from, too.
      const upper = players.at(balls[first].y < balls[second].y ? first : second);
      if (upper && Math.abs(balls[first].y - balls[second].y) > RADIUS) upper.footing = GRACE_TICKS;
    }
  }
}

function descend(state: BombState, deepest: number): void {
  const depth = Math.floor(deepest + RADIUS - SURFACE);
  if (depth > state.score) {
    const index = stratumAt(depth + SURFACE);
    if (index > stratumAt(state.score + SURFACE)) {
      state.stratumAt = state.tick;
      state.cues.push({ type: 'stratum', index });
    }
    state.score = depth;
  }
  const { view } = state;
  state.lastView = view;
  state.view = Math.max(
    view,
    view + (deepest - RESTING_ROW - view) * FOLLOW_SHARE,
    deepest - (VIEW_ROWS - 20),
  );
  scrollTo(state.ground, Math.floor(state.view));
}
