import { length, type Vector } from '../../../core/motion.js';
import type { Bot } from '../../../core/rules.js';
import { type Ball, bump, roll } from './ball.js';
import { burn, knockBack, LETHAL_RADIUS, ticksToBlast } from './bombs.js';
import { control } from './player.js';
import { type BombState, JUMP, LEFT, type Player, RIGHT, SECOND_PLAYER } from './state.js';

const HORIZON_TICKS = 80;
const TICKS_PER_FORECAST = 6;
/** Only a few, so that no frame pays for a whole search. */
const PLANS_PER_TICK = 3;
const SAFE_DISTANCE = LETHAL_RADIUS + 16;
const WORTH_OF_DEPTH = 0.25;
const DEATH_COST = 1000;
const BUMP_COST = 4;
const CHANGE_COST = 1.5;

/** Roll one way until a tick, then another. Jump at a tick, or never. */
interface Plan {
  first: number;
  turnAt: number;
  then: number;
  jumpAt: number;
}

/** What the bombs will do if nobody touches them. */
interface Forecast {
  from: number;
  /** Where they are at each tick. */
  frames: Ball[][];
  /** Where each blows and when. One that outlasts the forecast is where it will be by then. */
  blasts: (Vector & { at: number })[];
}

function forecast({ bombs, ground, tick }: BombState): Forecast {
  const frames: Ball[][] = [];
  const blasts: Forecast['blasts'] = [];
  let ghosts = bombs;
  while (frames.length < HORIZON_TICKS + TICKS_PER_FORECAST) {
    ghosts = ghosts.map((ghost) => ({ ...ghost }));
    for (const ghost of ghosts) roll(ground, ghost);
    ghosts.forEach((ghost, at) => {
      for (let other = at + 1; other < ghosts.length; other++) bump(ghost, ghosts[other]);
    });
    frames.push(ghosts);
    for (const ghost of ghosts) {
      if (burn(ghost) !== 'blast') continue;
      blasts.push({ x: ghost.x, y: ghost.y, at: tick + frames.length });
      ghosts = ghosts.filter((other) => other !== ghost);
      for (const other of ghosts) knockBack(other, ghost);
    }
  }
  for (const ghost of ghosts)
    blasts.push({ x: ghost.x, y: ghost.y, at: tick + frames.length + ticksToBlast(ghost) });
  return { from: tick + 1, frames, blasts };
}

const keysOf = ({ first, turnAt, then, jumpAt }: Plan, tick: number): number =>
  (tick < turnAt ? first : then) | (tick === jumpAt ? JUMP : 0);

function worth(
  { ground, tick }: BombState,
  player: Player,
  plan: Plan,
  { from, frames, blasts }: Forecast,
): number {
  const ghost = { ...player };
  const danger = (blast: Vector): number =>
    Math.max(0, SAFE_DISTANCE - length(ghost.x - blast.x, ghost.y - blast.y));
  let cost = 0;
  let deepest = ghost.y;
  for (let at = tick + 1; at <= tick + HORIZON_TICKS; at++) {
    control(ghost, keysOf(plan, at));
    roll(ground, ghost);
    deepest = Math.max(deepest, ghost.y);
    for (const blast of blasts) {
      if (blast.at !== at) continue;
      cost +=
        danger(blast) * danger(blast) + (danger(blast) > SAFE_DISTANCE - LETHAL_RADIUS - 2 ? DEATH_COST : 0);
      knockBack(ghost, blast);
    }
    for (const bomb of frames[at - from]) {
      // After a bump the forecast no longer holds, so a plan without one is safer.
      if (Math.abs(bomb.x - ghost.x) < 8 && Math.abs(bomb.y - ghost.y) < 8 && bump(ghost, { ...bomb }))
        cost += BUMP_COST;
    }
  }
  for (const blast of blasts) {
    const later = blast.at - tick - HORIZON_TICKS;
    if (later > 0) cost += (danger(blast) * danger(blast)) / (2 + later / 10);
  }
  return (deepest - player.y) * WORTH_OF_DEPTH - cost;
}

/** Tries a few plans in its head each tick, and keeps the one that ends deepest and clear of every blast. */
export const bot: Bot<BombState> = (state, random) => {
  const plans: Plan[] = state.players.map(() => ({ first: 0, turnAt: 0, then: 0, jumpAt: 0 }));
  const ways = [0, LEFT, RIGHT];
  let expected = forecast(state);

  function replan(player: Player, at: number): void {
    const { tick } = state;
    let best = worth(state, player, plans[at], expected) + CHANGE_COST;
    for (let tried = 0; tried < PLANS_PER_TICK; tried++) {
      const jumpAt = random.chance(0.6) ? tick + random.pick([1, 1, 8, 16, 28, 40]) : 0;
      const plan = {
        first: random.pick(ways),
        turnAt: tick + random.integer(10, 60),
        then: random.pick(ways),
        jumpAt,
      };
      const value = worth(state, player, plan, expected);
      if (value > best) [best, plans[at]] = [value, plan];
    }
  }

  return () => {
    if (state.tick % TICKS_PER_FORECAST === 0) expected = forecast(state);
    state.players.forEach(replan);
    return plans.reduce(
      (input, plan, at) => input | (keysOf(plan, state.tick + 1) << (at * SECOND_PLAYER)),
      0,
    );
  };
};
