import type { Kaboom } from '../../../contract/kaboom.js';
import type { Particles } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { BUBBLE, GLOW, SPARK } from './art.js';
import { blend, WHITE } from './colours.js';

/** A great blast lights the whole field, so there are never two within this time. */
const FLASH_SECONDS = 0.5;

export interface Blasts {
  sparks: (
    place: Vector,
    colour: number,
    count: number,
    speed: number,
    angle?: number,
    spread?: number,
  ) => void;
  shockwave: (place: Vector, colour: number, reach: number) => void;
  /** `size` is 1 for a common rock. */
  burst: (place: Vector, colour: number, size: number) => void;
  greatBlast: (place: Vector, colour: number) => void;
}

/** The explosions of both modes. Each shockwave is also given to `ripple`, for the grid. */
export function blastsIn(k: Kaboom, particles: Particles, ripple: Blasts['shockwave']): Blasts {
  let flashedAt = -1;

  const sparks: Blasts['sparks'] = ({ x, y }, colour, count, speed, angle, spread) => {
    const tints = [colour, colour, blend(colour, WHITE, 0.5)];
    particles.emit(x, y, {
      sprite: SPARK,
      glow: true,
      count,
      speed,
      tints,
      angle,
      spread,
      seconds: 0.9,
      drag: 3,
      endScale: 0.3,
    });
  };

  function shockwave(place: Vector, colour: number, reach: number): void {
    const look = { sprite: BUBBLE, glow: true, count: 1, speed: 0, tints: [colour], alpha: 0.5 };
    particles.emit(place.x, place.y, {
      ...look,
      seconds: 0.25 + reach / 900,
      scale: 0.2,
      endScale: reach / 16,
    });
    ripple(place, colour, reach);
  }

  function burst(place: Vector, colour: number, size: number): void {
    const flash = {
      sprite: GLOW,
      glow: true,
      count: 1,
      speed: 0,
      tints: [colour],
      seconds: 0.45,
      alpha: 0.4,
    };
    particles.emit(place.x, place.y, { ...flash, scale: 1 + size, endScale: 1.5 });
    sparks(place, colour, 14 * size, 330 + 70 * size);
    shockwave(place, colour, 40 + 60 * size);
    k.shake(size * 0.7);
  }

  function greatBlast(place: Vector, colour: number): void {
    const isFresh = k.time() - flashedAt > FLASH_SECONDS;
    if (isFresh) flashedAt = k.time();
    burst(place, colour, isFresh ? 8 : 2);
  }

  return { sparks, shockwave, burst, greatBlast };
}
