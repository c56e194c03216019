import type { Random } from '../../../../core/random.js';
import type { Belt } from './state.js';

export type BeltPlan = Omit<Belt, 'radius' | 'phase'> & { height: number };

export interface WorldPlan {
  radius: number;
  orbitSpeed: number;
  safeHeight: number;
  belts: BeltPlan[];
}

/** The way to a stop, and the world at its end. */
export interface Leg {
  length: number;
  rocks: number;
  has: ('fork' | 'comet' | 'wind' | 'dwarf' | 'twins' | 'sun')[];
  world: WorldPlan;
}

const VOLCANOES: BeltPlan = { kind: 'eruptions', height: 9, rockRadius: 11, slots: '#....#...#..', spin: 0 };
/** Each is a column of two, which reaches into the second-lowest band. */
const PLUMES = [9, 27].map((height) => ({ ...VOLCANOES, height, slots: '#.....#.....' }));
const MOONS: BeltPlan = { kind: 'moons', height: 70, rockRadius: 14, slots: '#+#...#+#...', spin: 0.004 };
const RING: BeltPlan = {
  kind: 'ring',
  height: 72,
  rockRadius: 8,
  slots: '#########+++++'.repeat(3),
  spin: 0.003,
};
const TWO_RINGS = [
  { ...RING, height: 46, slots: '####++++'.repeat(4) },
  { ...RING, height: 104, slots: '######......'.repeat(4), spin: -0.002 },
];
const CORONA = [44, 100].map((height) => ({
  ...RING,
  height,
  slots: '######++++'.repeat(10),
  spin: 0.1 / height,
}));

export const PLAIN: WorldPlan = { radius: 66, orbitSpeed: 1.5, safeHeight: 102, belts: [] };
export const DWARF: WorldPlan = { ...PLAIN, radius: 30 };
const GIANT: WorldPlan = { ...PLAIN, radius: 88 };
/** It is small, and its orbits are fast. */
const DENSE: WorldPlan = { ...PLAIN, radius: 42, orbitSpeed: 1.8 };
const SUN: WorldPlan = { radius: 250, orbitSpeed: 2, safeHeight: 72, belts: CORONA };

/** Takes one out of a list. */
export const draw = <Item>(random: Random, items: Item[]): Item =>
  items.splice(random.integer(0, items.length - 1), 1)[0];

/** Every tour has the same shape, but meets other worlds on it, and in another order. */
export function legsOf(random: Random): Leg[] {
  const withMoons = { ...random.pick([PLAIN, GIANT, DENSE]), belts: [MOONS] };
  const lone = random.pick([
    { ...PLAIN, belts: [VOLCANOES] },
    { ...GIANT, belts: PLUMES },
    { ...DENSE, belts: [{ ...VOLCANOES, slots: '#.....#.....' }] },
  ]);
  const ringed = { ...random.pick([PLAIN, GIANT]), belts: [RING] };
  const late = [
    { ...PLAIN, belts: [VOLCANOES, { ...MOONS, slots: '#+#.#+#.#+#.' }] },
    { ...PLAIN, safeHeight: 75, belts: TWO_RINGS },
    { ...DENSE, belts: [{ ...RING, spin: 0.006 }] },
    { ...GIANT, belts: [VOLCANOES, { ...MOONS, spin: 0.007 }] },
  ];
  const middle: Omit<Leg, 'world'>[] = [
    { length: 1250, rocks: 10, has: ['dwarf', 'fork'] },
    { length: 1800, rocks: 8, has: ['wind'] },
  ];
  return [
    { length: 850, rocks: 0, has: ['fork'], world: lone },
    { length: 1200, rocks: 0, has: ['comet'], world: withMoons },
    { ...draw(random, middle), world: ringed },
    { ...middle[0], world: draw(random, late) },
    { length: 1500, rocks: 16, has: ['comet', 'dwarf'], world: draw(random, late) },
    {
      length: 1400,
      rocks: 20,
      has: ['dwarf', 'fork', 'twins'],
      world: { ...PLAIN, radius: 54, safeHeight: 45, belts: [VOLCANOES] },
    },
    { length: 2300, rocks: 26, has: ['wind', 'sun'], world: SUN },
  ];
}
