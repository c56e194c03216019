import { blast, BLAST_RADIUS, spikeRadius } from './blast.js';
import { OPENING_TICKS } from './hazards.js';
import { isSolid, layerAt, LAYERS, MIDDLE } from './rock.js';
import { addBomb, type Bomb, bore, type FreefallState } from './state.js';

export const BOMB_RADIUS = 7;
export const DRILL = { ticks: 40, speed: 5.5, radius: 17 };
export const SKIP = { count: 2, ticks: 16, across: 1.5, gravity: 0.46, speed: -1.5 };
const SPIKE_SPEED = 7;
const GRAVITY = 0.04;
/** By stratum. */
const FUSE_TICKS = [260, 235, 215, 200, 190, 180];
/** A loose bomb lights once the miner is this near above it. */
const LIGHTING_ROWS = 80;
const BOMBLET_RADIUS = 27;
/** With the relic, one bomb in this many bursts as a cluster does. */
const FAN_STOMPS = 4;
const SWAY_TICKS = 120;
const SPARE_BORE_RADIUS = 13;
const CHARGE_RADIUS = 27;

const rests = ({ rock }: FreefallState, { x, y }: Bomb): boolean =>
  isSolid(rock, Math.floor(x), Math.floor(y + BOMB_RADIUS));

export function spike(bomb: Bomb, isSlammed: boolean): void {
  bomb.isSlammed = isSlammed;
  bomb.phase = 'spiked';
  bomb.vy = SPIKE_SPEED;
  bomb.vx = bomb.fuse = bomb.skips = 0;
}

function fall(state: FreefallState, bomb: Bomb): void {
  const { miner, tick } = state;
  bomb.vy += GRAVITY;
  bomb.y += bomb.vy;
  // A spare crashes through any ledge above the miner.
  if (bomb.skips && bomb.y < miner.y - 4) {
    bore(state, bomb, SPARE_BORE_RADIUS);
  } else if (bomb.vy > 0 && rests(state, bomb)) {
    bomb.y = bomb.lastY;
    bomb.vy = bomb.vy > 2 ? 1 : 0;
    bomb.skips = 0;
  }
  if (bomb.fuse) {
    if (--bomb.fuse) return;
    bomb.phase = 'spent';
    blast(state, bomb, BLAST_RADIUS - 4, 'burnout');
  } else if (bomb.y < miner.y + LIGHTING_ROWS) {
    bomb.fuse = Math.max(FUSE_TICKS[layerAt(bomb.y)], OPENING_TICKS - tick);
  }
}

/** Each skip on ice ends in another blast. */
function blow(state: FreefallState, bomb: Bomb): void {
  blast(state, bomb, bomb.kind === 'bomblet' ? BOMBLET_RADIUS : spikeRadius(state, bomb), 'spike');
  bomb.phase = bomb.skips-- > 0 ? 'skipping' : 'spent';
  bomb.fuse = SKIP.ticks;
  bomb.vy = SKIP.speed;
}

function strike(state: FreefallState, bomb: Bomb): void {
  if (bomb.kind === 'drill') {
    bomb.phase = 'boring';
    bomb.fuse = DRILL.ticks;
    bomb.vy = DRILL.speed;
    return blast(state, bomb, BOMBLET_RADIUS, 'spike');
  }
  const isIce = LAYERS[layerAt(bomb.y)] === 'ice';
  const fans = !isIce && state.relics.includes('fan') && state.stomps % FAN_STOMPS === 0;
  if (bomb.kind === 'cluster' || fans) {
    for (let way = -2; way <= 2; way++) {
      const bomblet = addBomb(state, bomb.x, bomb.y, 'skipping', 'bomblet');
      bomblet.vx = way * 1.7;
      bomblet.vy = -0.6 - Math.abs(way) * 0.7;
      bomblet.fuse = SKIP.ticks + Math.abs(way) * 2;
    }
  } else if (isIce) {
    bomb.skips = SKIP.count;
    bomb.vx = bomb.x < MIDDLE ? SKIP.across : -SKIP.across;
  }
  blow(state, bomb);
}

function fly(state: FreefallState, bomb: Bomb): void {
  if (bomb.phase === 'spiked') {
    for (let moved = 0; moved < SPIKE_SPEED; moved++, bomb.y++) {
      if (!rests(state, bomb)) continue;
      bomb.y += BOMB_RADIUS;
      return strike(state, bomb);
    }
    return;
  }
  if (bomb.phase === 'skipping') bomb.vy += SKIP.gravity;
  bomb.x += bomb.vx;
  if (Math.abs(bomb.x - MIDDLE) > MIDDLE - BOMB_RADIUS && bomb.vx * (bomb.x - MIDDLE) > 0) bomb.vx *= -0.5;
  bomb.y += bomb.vy;
  if (bomb.phase === 'boring') bore(state, bomb, DRILL.radius);
  if (--bomb.fuse === 0) blow(state, bomb);
}

export function moveBombs(state: FreefallState): void {
  for (const bomb of state.bombs) {
    if (bomb.phase === 'loose') fall(state, bomb);
    else if (bomb.phase === 'floating')
      bomb.x += state.tick % SWAY_TICKS < SWAY_TICKS / 2 ? bomb.vx : -bomb.vx;
    else if (bomb.phase !== 'buried') fly(state, bomb);
  }
  if (state.bombs.some(({ phase }) => phase === 'spent'))
    state.bombs = state.bombs.filter(({ phase }) => phase !== 'spent');
  for (const charge of state.charges) {
    if (!charge.blowsAt || charge.blowsAt > state.tick) continue;
    state.charges = state.charges.filter((other) => other !== charge);
    blast(state, charge, CHARGE_RADIUS, charge.isCrystal ? 'crystal' : 'chain');
  }
}
