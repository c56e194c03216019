import { cos, sin, TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import type { Random } from '../../../../core/random.js';
import { times } from '../../../../core/times.js';
import { REACH } from './flight.js';
import { along } from './geometry.js';
import { draw, DWARF, type Leg, legsOf, PLAIN, type WorldPlan } from './itinerary.js';
import { FINDS, type Instrument, type TourState, type World } from './state.js';
import { SECTORS } from './survey.js';

/** The way to the Sun, on the whole. Legs zigzag about it. */
export const SUNWARD = 0.6;
const TWINS_GAP = 130;
/** Its angle is from the first slot of the world's belts, and no eruption is there. */
const FIND = { height: 20, angle: 1.3 };
const MOTE_SPACING = 58;
const DWARF_OFFSET = 280;
const COMET = { speed: 1.4, offset: 95, radius: 13 };
/** A bend of rich motes leaves the trail, and goes round a rock. */
const FORK = { offset: 150, length: 360, motes: 5, rockRadius: 20 };
/** The trail passes a world by at this height, where it will catch the probe. */
const ARRIVAL_HEIGHT = 104;

/** A place on a leg, by the share of the way along it and the distance to one side. */
type Route = (share: number, aside?: number) => Vector;

const eitherWay = (random: Random): number => random.pick([-1, 1]);

function addWorld(state: TourState, { x, y }: Vector, stop: number, plan: WorldPlan): World {
  const { random, worlds } = state;
  const [phase, way] = [random.between(0, TURN), eitherWay(random)];
  const radius = plan.radius + random.between(-4, 4);
  const world: World = {
    x,
    y,
    radius,
    orbitSpeed: plan.orbitSpeed,
    safeHeight: plan.safeHeight,
    stop,
    phase,
    belts: plan.belts.map(({ kind, height, rockRadius, slots, spin }) => ({
      kind,
      radius: radius + height,
      rockRadius,
      slots,
      phase,
      spin: spin * way,
    })),
    instrument: undefined,
    find: undefined,
    seen: times(SECTORS, () => 0),
    paid: times(SECTORS, () => 0),
    unseen: SECTORS,
    isThreaded: false,
  };
  worlds.push(world);
  return world;
}

/** The pass between twins is a gap for both. */
function addTwin(state: TourState, first: World, plan: WorldPlan): World {
  const apart = 2 * plan.radius + TWINS_GAP;
  const twin = addWorld(state, along(first, SUNWARD, apart), first.stop, plan);
  [first, twin].forEach(({ belts }, at) =>
    belts.push({
      kind: 'moons',
      radius: apart / 2,
      rockRadius: 0,
      slots: '+.......',
      phase: SUNWARD + at * Math.PI,
      spin: 0,
    }),
  );
  return twin;
}

/** Lays the motes, rocks, comet and wind of a leg. */
function furnish(state: TourState, leg: Leg, stop: number, angle: number, onRoute: Route): void {
  const { random } = state;
  const { length, rocks, has } = leg;
  const addMote = ({ x, y }: Vector, isRich: boolean): unknown =>
    state.motes.push({ x, y, stop, isRich, isTaken: false });
  const addRock = (
    { x, y }: Vector,
    heading: number,
    speed: number,
    radius: number,
    isComet = false,
  ): unknown =>
    state.farRocks.push({ x, y, vx: cos(heading) * speed, vy: sin(heading) * speed, radius, isComet });

  for (let far = MOTE_SPACING; far < length - leg.world.radius; far += MOTE_SPACING)
    addMote(onRoute(far / length), false);
  for (let at = 0; at < rocks; at++) {
    const place = onRoute(0.25 + (0.5 * at) / rocks, random.between(55, 200) * eitherWay(random));
    addRock(place, random.between(0, TURN), random.between(0.1, 0.35), random.between(12, 26));
  }
  if (has.includes('fork')) {
    for (let at = 1; at <= FORK.motes; at++) {
      const share = at / (FORK.motes + 1);
      addMote(
        onRoute(0.55 + ((share - 0.5) * FORK.length) / length, FORK.offset * sin(share * Math.PI)),
        true,
      );
    }
    addRock(onRoute(0.55, 0.62 * FORK.offset), 0, 0, FORK.rockRadius);
  }
  if (has.includes('comet')) addRock(onRoute(0.27, COMET.offset), angle, COMET.speed, COMET.radius, true);
  if (has.includes('wind')) {
    const { x, y } = onRoute(0.1);
    state.winds.push({ x, y, vx: cos(angle), vy: sin(angle), length: 0.62 * length });
  }
}

/** Lays a leg that leaves `from` at `angle`, and returns the world that the next one leaves. */
function addLeg(state: TourState, from: World, angle: number, leg: Leg, instruments: Instrument[]): World {
  const { random } = state;
  const { length, has, world: plan } = leg;
  const { stop } = from;
  const across = angle + (eitherWay(random) * TURN) / 4;
  const start = along(from, angle, from.radius + REACH);
  // It sways toward the side that has the comet or the fork, so that flying straight meets neither.
  const sway = has.includes('wind') || !stop ? 0 : random.between(30, 80);
  const onRoute: Route = (share, aside = 0) =>
    along(
      along(start, angle, share * length),
      across,
      aside + sway * sin(share * Math.PI) * sin(share * Math.PI),
    );
  state.hoops.push({ ...start, angle, isTaken: false });
  furnish(state, leg, stop, angle, onRoute);
  if (has.includes('dwarf'))
    addWorld(state, onRoute(0.5, -DWARF_OFFSET), stop, DWARF).instrument = draw(random, instruments);
  const world = addWorld(
    state,
    onRoute(1, has.includes('sun') ? 0 : plan.radius + ARRIVAL_HEIGHT),
    stop + 1,
    plan,
  );
  return has.includes('twins') ? addTwin(state, world, plan) : world;
}

export function laySystem(state: TourState): void {
  const { random } = state;
  const instruments: Instrument[] = ['lens', 'ionDrive', 'sparePanel'];
  const kinds = [...FINDS];
  let from = addWorld(state, { x: 0, y: 0 }, 0, PLAIN);
  let turn = eitherWay(random);
  for (const leg of legsOf(random)) {
    const { x, y } = along(from, from.phase + FIND.angle, from.radius + FIND.height);
    from.find = { x, y, kind: draw(random, kinds), isTaken: false };
    from = addLeg(state, from, SUNWARD + (turn = -turn) * random.between(0.25, 0.7), leg, instruments);
  }
}
