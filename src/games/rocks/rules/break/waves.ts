import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { bringIn, bringRack, layPockets, RACKS } from './racks.js';
import { bringRaider, CARRIERS } from './raiders.js';
import type { BreakState, Kind } from './state.js';

interface Wave {
  /** The second at which it begins. */
  at: number;
  /** The key of its word. */
  name: string;
  /** What comes in alone as it begins. */
  brings: Kind[];
  /** They last until the next wave that has some, or none. */
  pockets?: number;
  racks: (keyof typeof RACKS)[];
  strays: Kind[];
}

export const WAVES: Wave[] = [
  { at: 0, name: 'break', brings: [], racks: ['triangle', 'diamond', 'ring'], strays: ['rock'] },
  {
    at: 15,
    name: 'iron',
    brings: ['iron'],
    racks: ['triangle', 'diamond', 'ring'],
    strays: ['rock', 'boulder'],
  },
  {
    at: 50,
    name: 'volatile',
    brings: ['volatile'],
    racks: ['triangle', 'keg'],
    strays: ['rock', 'volatile'],
  },
  { at: 70, name: 'pockets', brings: [], pockets: 2, racks: ['diamond', 'ring'], strays: ['rock'] },
  {
    at: 110,
    name: 'saucers',
    brings: ['saucer'],
    racks: ['triangle', 'keg', 'ring'],
    strays: ['rock', 'saucer'],
  },
  {
    at: 130,
    name: 'boulders',
    brings: ['iron'],
    pockets: 0,
    racks: ['boulders', 'great'],
    strays: ['boulder'],
  },
  { at: 170, name: 'pockets', brings: [], pockets: 3, racks: ['great', 'ring'], strays: ['rock', 'saucer'] },
  {
    at: 190,
    name: 'firestorm',
    brings: ['iron'],
    pockets: 0,
    racks: ['wreath', 'keg'],
    strays: ['volatile', 'saucer'],
  },
  {
    at: 220,
    name: 'lastStand',
    brings: ['saucer'],
    pockets: 2,
    racks: ['great', 'wreath', 'boulders'],
    strays: ['rock', 'saucer'],
  },
];

export const LAST_TICK = 270 * TICKS_PER_SECOND;
export const CARRIER_TICKS = { first: 30 * TICKS_PER_SECOND, next: 60 * TICKS_PER_SECOND };
export const RACK_TICKS = { first: 720, last: 360, soonest: 45 };
const SPEED = { first: 0.5, gain: 1.7 };
const STRAY_TICKS = 150;
/** With fewer rocks than this on the table, and one more for each wave, the next rack comes early. */
const FEW_ROCKS = 15;
const FULL_TABLE = 60;
const MOST_SAUCERS = 2;
/** A carrier that is overdue waits this long after the last one. */
const RESPITE_TICKS = 480;
/** A new thing has the table's attention for this long. */
const DEBUT_TICKS = 120;

const progress = ({ tick }: BreakState): number => Math.min(1, tick / (CARRIERS * CARRIER_TICKS.next));

export const cruisingSpeed = (state: BreakState): number => SPEED.first + SPEED.gain * progress(state);

function beginWave(state: BreakState): void {
  const { brings, pockets } = WAVES[++state.wave];
  state.waveBeganAt = state.tick;
  state.ticksToRack = Math.max(state.ticksToRack, DEBUT_TICKS);
  if (pockets !== undefined) {
    for (const ball of state.balls) ball.isGone ||= ball.kind === 'pocket';
    layPockets(state, pockets);
  }
  for (const kind of brings) bring(state, kind);
  state.cues.push({ type: 'wave' });
}

function bring(state: BreakState, kind: Kind): void {
  if (kind !== 'saucer') bringIn(state, kind, cruisingSpeed(state));
  else if (state.raiders.length < MOST_SAUCERS) bringRaider(state, kind);
}

function supplyRocks(state: BreakState): void {
  const { random, tick, balls, wave } = state;
  const { racks, strays } = WAVES[wave];
  const { first, last, soonest } = RACK_TICKS;
  if (tick % STRAY_TICKS === 0 && balls.length < FULL_TABLE && (state.shotsFired || tick > first))
    bring(state, random.pick(strays));
  if (state.ticksToRack > soonest && tick > state.waveBeganAt + DEBUT_TICKS / 2) {
    let rocks = 0;
    for (const ball of balls) if (!ball.burn && !ball.fuse && !ball.isArmour) rocks++;
    if (rocks < FEW_ROCKS + wave) state.ticksToRack = soonest;
  }
  if (--state.ticksToRack > 0) return;
  state.ticksToRack = Math.round(first + (last - first) * progress(state));
  if (balls.length >= FULL_TABLE) return;
  // The greatest rack opens each wave but the first, which has the opening.
  const isFirstOfWave = state.rackedInWave < wave;
  state.rackedInWave = wave;
  bringRack(state, RACKS[isFirstOfWave ? 'rosette' : random.pick(racks)], cruisingSpeed(state));
}

function supplyCarriers(state: BreakState): void {
  const isAway = state.carriersSent === state.carriersBroken;
  if (isAway || state.ticksToCarrier > RESPITE_TICKS) state.ticksToCarrier--;
  if (state.ticksToCarrier) return;
  bringRaider(state, 'carrier');
  const dueAt = CARRIER_TICKS.first + state.carriersSent * CARRIER_TICKS.next;
  state.ticksToCarrier = Math.max(RESPITE_TICKS, dueAt - state.tick);
  state.cues.push({ type: 'wave' });
}

export function supply(state: BreakState): void {
  const next = state.wave + 1;
  if (next < WAVES.length && state.tick >= WAVES[next].at * TICKS_PER_SECOND) beginWave(state);
  supplyRocks(state);
  supplyCarriers(state);
}
