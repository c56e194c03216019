import type { GameObj } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch, Burst } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { times } from '../../../core/times.js';
import { lasting } from '../../../kit/actors.js';
import { disc, noise, pixels } from './art/pixels.js';
import type { CaveComp } from './cave.js';
import { LAYER } from './layers.js';

const SECONDS = 0.52;
const GLOW_SECONDS = 1.1;
const PUFFS = 11;
/** From the outside in: each coat's colour, and the share of a fireball's life after which it is gone. */
const COATS = [
  [0x3c2438, 0.95],
  [0xd8283c, 0.8],
  [0xff7a24, 0.66],
  [0xffd040, 0.5],
  [0xfffbe0, 0.26],
];
/** In a chain the later blasts have no white heart, so that nothing large flashes over 3 times a second. */
const SECONDS_BETWEEN_FLASHES = 0.34;

/** By radius. */
export const DISCS = times(17, (radius) => disc(radius || 1));
export const CHUNK = pixels(2, 2, () => 0xffffff);
export const SPARK = pixels(1, 1, () => 0xffffff);
export const UP = -Math.PI / 2;

const CLODS: Burst = {
  sprite: CHUNK,
  count: 22,
  speed: 190,
  seconds: 0.85,
  gravity: 330,
  angle: UP,
  spread: 3.4,
  upright: true,
};
const EMBERS: Burst = {
  sprite: SPARK,
  count: 18,
  speed: 210,
  seconds: 0.9,
  drag: 3,
  gravity: 50,
  tints: [0xffe68a, 0xff8a2a],
  upright: true,
};

interface Fireball extends Vector {
  radius: number;
  bornAt: number;
  flashes: boolean;
  /** In place of the colours of fire. */
  tint?: number;
}

export type Ignite = (centre: Vector, radius: number, debris: readonly number[], tint?: number) => void;

/** Puffs fly out from the centre, and each coat of fire draws back into it in turn. */
function drawCoat(batch: Batch, { x, y, radius, flashes, tint }: Fireball, age: number, coat: number): void {
  const [colour, lasts] = COATS[coat];
  if (age > lasts || (coat === COATS.length - 1 && !flashes)) return;
  const look = {
    alpha: coat ? 1 : 1.1 - age,
    tint: tint && coat && coat < 3 ? (coat === 1 ? 0x8838e0 : tint) : colour,
  };
  for (let puff = 0; puff < PUFFS; puff++) {
    const chance = noise(puff, Math.floor(y));
    const spent = (age / lasts) ** 2;
    const out =
      radius *
      (puff < 3 ? 0.25 : 0.55 + 0.25 * chance) *
      (1 - 0.6 * Math.exp(-age * 12)) *
      (1 - coat * 0.09 - (coat && spent * 0.6));
    const size = radius * (0.34 + 0.16 * chance - coat * 0.03) * (1 - spent);
    const turn = puff * 2.4 + y;
    if (size >= 1)
      batch.sprite(
        DISCS[Math.min(16, Math.round(size))],
        x + Math.cos(turn) * out,
        y + Math.sin(turn) * out - age * 14,
        look,
      );
  }
}

/** Adds the layers of fire and of particles. Gives the way to light a fireball, whose light falls on the cave. */
export function addFire(k: Kaboom, run: Pick<RunView, 'particles'>, cave: GameObj<CaveComp>): Ignite {
  const { fireballs } = lasting(k, 'fire', () => k.add([{ fireballs: [] as Fireball[] }]));
  const ageOf = ({ bornAt }: Fireball): number => k.time() - bornAt;
  k.onUpdate(() => {
    while (fireballs.length && ageOf(fireballs[0]) > GLOW_SECONDS) fireballs.shift();
    for (const fireball of fireballs) {
      const { x, y, radius, tint = 0xff9040 } = fireball;
      cave.lights.push({
        x,
        y,
        radius: radius * 2.8,
        colour: tint,
        strength: 3 * (1 - ageOf(fireball) / GLOW_SECONDS) ** 2,
      });
    }
  });
  k.add([
    k.swarm((batch) => {
      for (const coat of COATS.keys())
        for (const fireball of fireballs) drawCoat(batch, fireball, ageOf(fireball) / SECONDS, coat);
      run.particles.draw(batch);
    }),
    k.z(LAYER.fireballs),
  ]);
  // Painted now, and not in the frame of the first blast.
  for (const picture of DISCS) k.painted(picture);

  return ({ x, y }, radius, debris, tint) => {
    const flashes = !fireballs.some((other) => other.flashes && ageOf(other) < SECONDS_BETWEEN_FLASHES);
    fireballs.push({ x, y, radius, tint, flashes, bornAt: k.time() });
    if (flashes) k.shake(radius / 14);
    run.particles.emit(x, y + 6, { ...CLODS, tints: debris });
    run.particles.emit(x, y, EMBERS);
  };
}
