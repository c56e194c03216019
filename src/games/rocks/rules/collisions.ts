import { nearestPass } from '../../../core/motion.js';
import { overlap, sweptInto } from '../../../core/polygon.js';
import { piecesOf } from './rocks.js';
import { type Body, gap, type Rock, type RocksState, type Saucer, type Ship, type Shot } from './state.js';

const ROCK_POINTS = { large: 20, medium: 50, small: 100 };
const SAUCER_POINTS = { large: 200, small: 1000 };
const POINTS_PER_LIFE = 10000;
const SHOTS_MEET_WITHIN = 5;
/** No shot gains on anything by more than this in a tick. */
const MAX_CLOSING = 16;

const touches = (a: Body, b: Body): boolean => overlap(a, b, gap(a.x, b.x), gap(a.y, b.y));

function strikes(shot: Shot, body: Body): boolean {
  const x = gap(body.x, shot.x);
  return (
    Math.abs(x) < body.radius + MAX_CLOSING &&
    sweptInto(body, x, gap(body.y, shot.y), shot.vx - body.vx, shot.vy - body.vy)
  );
}

function meets(a: Shot, b: Shot): boolean {
  return nearestPass(gap(a.x, b.x), gap(a.y, b.y), b.vx - a.vx, b.vy - a.vy, -1, 0) < SHOTS_MEET_WITHIN;
}

function award(state: RocksState, points: number): void {
  if ((state.score % POINTS_PER_LIFE) + points >= POINTS_PER_LIFE) {
    state.lives++;
    state.cues.push({ type: 'extraLife' });
  }
  state.score += points;
}

function breakRock(state: RocksState, rock: Rock, byPlayer: boolean, pieces: Rock[]): void {
  const points = byPlayer ? ROCK_POINTS[rock.size] : 0;
  award(state, points);
  state.rocks.splice(state.rocks.indexOf(rock), 1);
  pieces.push(...piecesOf(state, rock));
  state.cues.push({ type: 'broke', what: 'rock', body: rock, points });
}

function breakSaucer(state: RocksState, saucer: Saucer, byPlayer: boolean): void {
  const points = byPlayer ? SAUCER_POINTS[saucer.size] : 0;
  award(state, points);
  state.saucer = null;
  state.cues.push({ type: 'broke', what: 'saucer', body: saucer, points });
}

function wreck(state: RocksState, ship: Ship): void {
  state.ship = null;
  state.wreckedAt = state.tick;
  state.lives--;
  state.cues.push({ type: 'wrecked', body: ship });
}

/** Returns whether the shot is spent. */
function landShot(state: RocksState, shot: Shot, pieces: Rock[]): boolean {
  const { ship, saucer, rocks, shots } = state;
  const byPlayer = shot.from === 'ship';
  const rock = rocks.find((candidate) => strikes(shot, candidate));
  const rival = shots.find((other) => other.from !== shot.from && other.ticksLeft > 0 && meets(shot, other));
  if (rock) breakRock(state, rock, byPlayer, pieces);
  else if (rival) {
    rival.ticksLeft = 0;
    state.cues.push({ type: 'cancelled', x: shot.x, y: shot.y });
  } else if (byPlayer && saucer && strikes(shot, saucer)) breakSaucer(state, saucer, true);
  else if (!byPlayer && ship && !ship.shield && strikes(shot, ship)) wreck(state, ship);
  else return false;
  return true;
}

/** Whatever is destroyed leaves the field at once, so nothing is hit twice. New pieces join it after the tick. */
export function collide(state: RocksState): void {
  const pieces: Rock[] = [];
  for (const shot of state.shots) if (shot.ticksLeft > 0 && landShot(state, shot, pieces)) shot.ticksLeft = 0;

  const { ship } = state;
  if (ship && !ship.shield) {
    const rock = state.rocks.find((candidate) => touches(ship, candidate));
    const saucer = !rock && state.saucer && touches(ship, state.saucer) && state.saucer;
    if (rock) breakRock(state, rock, true, pieces);
    if (saucer) breakSaucer(state, saucer, true);
    if (rock || saucer) wreck(state, ship);
  }

  const { saucer } = state;
  const rammed = saucer && state.rocks.find((rock) => touches(saucer, rock));
  if (saucer && rammed) {
    breakRock(state, rammed, false, pieces);
    breakSaucer(state, saucer, false);
  }
  state.rocks.push(...pieces);
}
