import { cos, sin, TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import type { Random } from '../../../../core/random.js';
import { times } from '../../../../core/times.js';
import { REACH } from './flight.js';
import { along } from './geometry.js';
import { type Belt, FINDS, type Instrument, type TourState, type World } from './state.js';
import { SECTORS } from './survey.js';

/** The way to the Sun, on the whole. Legs zigzag about it. */
export const SUNWARD = 0.6;
const SUN_RADIUS = 250;
const WORLD_RADIUS = { least: 52, most: 70, dwarf: 30 };
const TWINS_GAP = 130;
const FIND_HEIGHT = 24;
const MOTE_SPACING = 62;
const DWARF_OFFSET = 270;
const COMET = { speed: 1.4, offset: 95, radius: 13 };

type BeltPlan = Pick<Belt, 'rockRadius' | 'slots' | 'spin'> & { height: number };

const PEAKS: BeltPlan = { height: 9, rockRadius: 12, slots: '#....#...#..', spin: 0.002 };
const MOONS: BeltPlan = { height: 68, rockRadius: 14, slots: '#+#...#+#...', spin: 0.004 };
const RING: BeltPlan = { height: 72, rockRadius: 8, slots: '#########+++++'.repeat(3), spin: 0.003 };
const RING_INSIDE: BeltPlan = { ...RING, height: 46, slots: '####++++'.repeat(4) };
const RING_OUTSIDE: BeltPlan = { ...RING, height: 104, slots: '######......'.repeat(4) };
const FLARES = '######++++'.repeat(10);

/** What lies on the way to each stop after the first, and what circles it. */
interface Leg {
  length: number;
  rocks: number;
  belts: BeltPlan[];
  has?: ('comet' | 'wind' | 'dwarf' | 'twins' | 'sun')[];
}

function legsOf(random: Random): Leg[] {
  const [second, third] = random.chance(0.5) ? [MOONS, PEAKS] : [PEAKS, MOONS];
  return [
    { length: 1050, rocks: 6, belts: [second] },
    { length: 1500, rocks: 0, belts: [third], has: ['comet'] },
    { length: 1400, rocks: 14, belts: [RING], has: ['dwarf'] },
    { length: 1900, rocks: 8, belts: [PEAKS, { ...MOONS, slots: '#+#.#+#.#+#.' }], has: ['wind', 'dwarf'] },
    { length: 1600, rocks: 18, belts: [RING_INSIDE, RING_OUTSIDE], has: ['comet'] },
    { length: 1600, rocks: 24, belts: [PEAKS], has: ['dwarf', 'twins'] },
    {
      length: 2400,
      rocks: 26,
      belts: [44, 100].map((height) => ({ height, rockRadius: 9, slots: FLARES, spin: 0.0015 })),
      has: ['wind', 'sun'],
    },
  ];
}

/** Takes one out of a list. */
const draw = <Item>(random: Random, items: Item[]): Item =>
  items.splice(random.integer(0, items.length - 1), 1)[0];

const eitherWay = (random: Random): number => random.pick([-1, 1]);

function addWorld(
  state: TourState,
  { x, y }: Vector,
  radius: number,
  stop: number,
  plans: BeltPlan[],
): World {
  const { random } = state;
  const world: World = {
    x,
    y,
    radius,
    stop,
    belts: plans.map(({ height, rockRadius, slots, spin }) => ({
      radius: radius + height,
      rockRadius,
      slots,
      phase: random.between(0, TURN),
      spin: spin * eitherWay(random),
    })),
    instrument: undefined,
    find: undefined,
    seen: times(SECTORS, () => 0),
    paid: times(SECTORS, () => 0),
    unseen: SECTORS,
    isThreaded: false,
  };
  state.worlds.push(world);
  return world;
}

/** The pass between twins is a gap for both. */
function addTwin(state: TourState, first: World, angle: number): World {
  const { radius, stop } = first;
  const twin = addWorld(state, along(first, angle, 2 * radius + TWINS_GAP), radius, stop, [PEAKS]);
  [first, twin].forEach(({ belts }, at) =>
    belts.push({
      radius: radius + TWINS_GAP / 2,
      rockRadius: 0,
      slots: '+.......',
      phase: angle + at * Math.PI,
      spin: 0,
    }),
  );
  return twin;
}

/** Lays a leg that leaves `from` at `angle`, and returns the world that the next one leaves. */
function addLeg(state: TourState, from: World, angle: number, leg: Leg, instruments: Instrument[]): World {
  const { random, motes, farRocks } = state;
  const { length, has = [] } = leg;
  const { stop } = from;
  const side = eitherWay(random);
  const across = angle + (side * TURN) / 4;
  const radius = has.includes('sun') ? SUN_RADIUS : random.between(WORLD_RADIUS.least, WORLD_RADIUS.most);
  const start = along(from, angle, from.radius + REACH);
  const sway = has.includes('wind') ? 0 : random.between(40, 85) * eitherWay(random);
  const bends = random.integer(1, 2);
  /** The motes sway, but leave straight and arrive straight. */
  const onRoute = (share: number, aside = 0): Vector =>
    along(
      along(start, angle, share * length),
      across,
      aside + sway * sin(share * bends * Math.PI) * sin(share * Math.PI),
    );

  const count = Math.floor((length - radius) / MOTE_SPACING);
  for (let at = 0; at < count; at++) {
    const { x, y } = onRoute((at * MOTE_SPACING) / length);
    motes.push({ x, y, stop, sling: at ? undefined : angle, isTaken: false });
  }

  const addRock = (
    { x, y }: Vector,
    heading: number,
    speed: number,
    size: number,
    isComet = false,
  ): unknown =>
    farRocks.push({ x, y, vx: cos(heading) * speed, vy: sin(heading) * speed, radius: size, isComet });
  for (let at = 0; at < leg.rocks; at++) {
    const place = onRoute(0.2 + (0.55 * at) / leg.rocks, random.between(45, 190) * eitherWay(random));
    addRock(place, random.between(0, TURN), random.between(0.1, 0.4), random.between(11, 23));
  }
  if (has.includes('comet')) addRock(onRoute(0.27, COMET.offset), angle, COMET.speed, COMET.radius, true);
  if (has.includes('wind')) {
    const { x, y } = onRoute(0.1);
    state.winds.push({ x, y, vx: cos(angle), vy: sin(angle), length: 0.62 * length });
  }
  if (has.includes('dwarf')) {
    const dwarf = addWorld(state, onRoute(0.5, -DWARF_OFFSET), WORLD_RADIUS.dwarf, stop, []);
    dwarf.instrument = draw(random, instruments);
  }

  // The motes pass the world by, at a height where it will catch the probe.
  const world = addWorld(
    state,
    onRoute(1, has.includes('sun') ? 0 : radius + 92),
    radius,
    stop + 1,
    leg.belts,
  );
  return has.includes('twins') ? addTwin(state, world, SUNWARD) : world;
}

export function laySystem(state: TourState): void {
  const { random } = state;
  const instruments: Instrument[] = ['lens', 'ionDrive', 'sparePanel'];
  let from = addWorld(state, { x: 0, y: 0 }, WORLD_RADIUS.most, 0, []);
  let turn = eitherWay(random);
  for (const leg of legsOf(random))
    from = addLeg(state, from, SUNWARD + (turn = -turn) * random.between(0.25, 0.7), leg, instruments);
  const kinds = [...FINDS];
  for (const world of state.worlds) {
    // One for each stop but the Sun.
    if (world.stop !== FINDS.length - kinds.length || !kinds.length) continue;
    const { x, y } = along(world, random.between(0, TURN), world.radius + FIND_HEIGHT);
    world.find = { x, y, kind: draw(random, kinds), isTaken: false };
  }
}
