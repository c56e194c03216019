import { length, type Vector } from '../../../../core/motion.js';
import { slay } from './creatures.js';
import { hurt } from './hazards.js';
import { carve, openRow, WIDTH } from './rock.js';
import type { Bomb, FreefallCue, FreefallState } from './state.js';

export const BLAST_RADIUS = 34;
/** A bomb that burns out hurts within this. */
export const HURT_RADIUS = 27;
export const SLAB_ROWS = 18;
/** From this chain on, the miner is ablaze and every blast is wider. */
export const BLAZE_CHAIN = 10;
const WIDER = { blaze: 2, relic: 7, slam: 9 };
/** A crater is blown out upward, so that no overhang comes between the miner and the next bomb. */
const RISE = 22;
const POCKET_RADIUS = 10;
const TOSS_SPEED = -1.15;
const CHAIN_DELAY_TICKS = 5;

type Cause = Extract<FreefallCue, { type: 'blast' }>['cause'];

export const spikeRadius = ({ relics, chain }: FreefallState, { isSlammed }: Bomb): number =>
  BLAST_RADIUS +
  (relics.includes('blast') ? WIDER.relic : 0) +
  (chain >= BLAZE_CHAIN ? WIDER.blaze : 0) +
  (isSlammed ? WIDER.slam : 0);

/** Returns the row at which stone stops this blast, if it does. */
function strikeSlabs(state: FreefallState, { x, y }: Vector, radius: number): number {
  const slab = state.slabs.find((each) => Math.abs(each.y - y) < radius);
  if (!slab) return Infinity;
  state.cues.push({ type: slab.isCracked ? 'shattered' : 'cracked', x, y: slab.y });
  if (!slab.isCracked) {
    slab.isCracked = true;
    return slab.y;
  }
  state.slabs = state.slabs.filter((other) => other !== slab);
  for (let row = 0; row < SLAB_ROWS; row++) openRow(state.rock, slab.y + row, 0, WIDTH);
  return Infinity;
}

/** Opens a crater, and frees or sets off whatever lay in it. */
export function blast(state: FreefallState, centre: Vector, radius: number, cause: Cause): void {
  const { x, y } = centre;
  const { rock, miner } = state;
  const rise = cause === 'spike' ? RISE : 0;
  const floor = strikeSlabs(state, centre, radius);
  const reaches = (thing: Vector, margin: number): boolean =>
    thing.y < floor && length(thing.x - x, Math.max(0, thing.y - y, y - rise - thing.y)) < radius + margin;
  carve(rock, x, y, radius, rise, floor);
  state.cues.push({ type: 'blast', x, y, radius, rise, cause });

  for (const bomb of state.bombs) {
    if (!reaches(bomb, 8)) continue;
    // Its fuse begins afresh, or a bomb that had fallen along with a chain would blow in the middle of it.
    if (bomb.phase === 'loose' && cause !== 'burnout') bomb.fuse = 0;
    if (bomb.phase !== 'buried') continue;
    carve(rock, bomb.x, bomb.y, POCKET_RADIUS, RISE, floor);
    bomb.phase = 'loose';
    bomb.vy = TOSS_SPEED;
  }
  for (const charge of state.charges)
    if (!charge.blowsAt && reaches(charge, 4)) charge.blowsAt = state.tick + CHAIN_DELAY_TICKS;

  if (cause === 'burnout') {
    state.gems = state.gems.filter((gem) => gem.flight || !reaches(gem, 0));
    if (length(miner.x - x, miner.y - y) < HURT_RADIUS) hurt(state, 'burnout');
    return;
  }
  slay(state, (creature) => reaches(creature, 3));
  for (const gem of state.gems) {
    if (gem.flight || !reaches(gem, 3)) continue;
    gem.flight = 1;
    gem.vx = (gem.x - x) * 0.09;
    gem.vy = (gem.y - y) * 0.06 - 1.5;
  }
}
