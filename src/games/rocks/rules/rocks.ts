import { cos, sin, TURN } from '../../../core/angles.js';
import type { Vector } from '../../../core/motion.js';
import { jaggedOutline } from '../../../core/polygon.js';
import { distance, FIELD, type Rock, type RockSize, type RocksState, SPAWN } from './state.js';

const SIZES = {
  large: { radius: 42, corners: 12, speed: 0.7, splitsInto: 'medium' },
  medium: { radius: 24, corners: 11, speed: 1.1, splitsInto: 'small' },
  small: { radius: 13, corners: 9, speed: 1.5, splitsInto: null },
} as const;
const FULLEST_WAVE = 8;
const SAFE_DISTANCE = 190;

export const rocksInWave = (wave: number): number => 4 + Math.min(wave, FULLEST_WAVE);

export function newRock({ random, wave }: RocksState, size: RockSize, { x, y }: Vector): Rock {
  const { radius, corners, speed: usual } = SIZES[size];
  const haste = 1 + Math.min(1.5, 0.08 * Math.max(0, wave - FULLEST_WAVE));
  const speed = usual * haste * random.between(0.6, 1.3);
  const direction = random.between(0, TURN);
  const outline = jaggedOutline(random, corners, radius, 0.5);
  const spin = random.between(0.1, 0.45) / (random.chance(0.5) ? radius : -radius);
  return {
    size,
    x,
    y,
    vx: cos(direction) * speed,
    vy: sin(direction) * speed,
    angle: 0,
    spin,
    radius,
    outline,
  };
}

export function piecesOf(state: RocksState, rock: Rock): Rock[] {
  const size = SIZES[rock.size].splitsInto;
  return size ? [newRock(state, size, rock), newRock(state, size, rock)] : [];
}

export function beginWave(state: RocksState): void {
  const { random } = state;
  while (state.rocks.length < rocksInWave(state.wave)) {
    const place = { x: random.between(0, FIELD), y: random.between(0, FIELD) };
    if (distance(place, state.ship ?? SPAWN) >= SAFE_DISTANCE)
      state.rocks.push(newRock(state, 'large', place));
  }
  state.waveBeganAt = state.tick;
  state.clearTicks = 0;
}
