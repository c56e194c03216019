import { cos, sin, TURN } from '../../../../core/angles.js';
import { length } from '../../../../core/motion.js';
import { axis, TICKS_PER_SECOND } from '../../../../core/rules.js';
import { cometAt, contactAt, fly, heightOver, hostOf, PROBE_RADIUS } from './flight.js';
import { along, bearing, distance } from './geometry.js';
import {
  DOWN,
  FULL_TANK,
  HEADING_UNIT,
  HEADINGS,
  LEFT,
  type Hoop,
  PANELS,
  RIGHT,
  type TourState,
  UP,
  type World,
} from './state.js';
import { survey } from './survey.js';

export const LOW_BATTERY = 12 * TICKS_PER_SECOND;
export const ROUTE_TICKS = 4;
const MOTE_REACH = 30;
const FIND_REACH = 21;
const POINTS = { mote: 10, richMote: 60, sling: 100, find: 300, sun: 2000, fullTank: 3000 };
const SLING_SPEED = 2.7;
const SLING_CENTRING_TICKS = 280;
const REFUEL = { perTick: 8, richMote: 60, slack: 0.7 };
const CRASH = { shieldTicks: 240, beatTicks: 10, lastWarningStop: 1 };
/** A rock begins to drift when the probe is this near, which is out of sight. A comet waits to be seen. */
const WAKING_DISTANCE = { rock: 620, comet: 340 };

function thrustOf(input: number): number | null {
  const heading = Math.floor(input / HEADING_UNIT);
  if (heading) return ((heading - 1) * TURN) / HEADINGS;
  const way = { x: axis(input, LEFT, RIGHT), y: axis(input, UP, DOWN) };
  return way.x || way.y ? bearing({ x: 0, y: 0 }, way) : null;
}

function announce(state: TourState, word: 'batteryLow' | 'tankEmpty' | 'warned' | 'nearSun'): void {
  state.cues.push({ type: word });
  state.news = { word, at: state.tick };
}

function burnFuel(state: TourState): void {
  const { probe, fuel } = state;
  const comet = cometAt(state, probe);
  if (comet && fuel < FULL_TANK && length(comet.vx - probe.vx, comet.vy - probe.vy) < REFUEL.slack) {
    state.fuel = Math.min(FULL_TANK, fuel + REFUEL.perTick);
    state.cues.push({ type: 'refuelled' });
  } else if (fuel && state.thrust !== null) {
    state.fuel = Math.max(0, fuel - (state.instruments.includes('ionDrive') ? 0.5 : 1));
    if (!state.fuel) announce(state, 'tankEmpty');
  }
}

/** Ice melts where a world's gravity begins, so an orbit meets only what circles with it. */
function driftRocks(state: TourState): void {
  const { probe, rocks, farRocks, clock } = state;
  for (const rock of rocks) {
    rock.x += rock.vx;
    rock.y += rock.vy;
  }
  if (clock % ROUTE_TICKS) return;
  const waking = farRocks.findIndex(
    (rock) => distance(rock, probe) < (rock.isComet ? WAKING_DISTANCE.comet : WAKING_DISTANCE.rock),
  );
  if (waking >= 0) rocks.push(...farRocks.splice(waking, 1));
  state.rocks = rocks.filter((rock) => {
    const melts = hostOf(state, rock);
    if (melts) state.cues.push({ type: 'melted', place: rock });
    return !melts && distance(rock, probe) < 2 * WAKING_DISTANCE.rock;
  });
}

/** A hoop opens once its world, or both twins, have been surveyed. */
function openHoopOf({ worlds, hoops, stop }: TourState): Hoop | undefined {
  const hoop = hoops.at(stop);
  const isSurveyed = worlds.every((world) => world.stop !== stop || world.instrument || !world.unseen);
  return isSurveyed && !hoop?.isTaken ? hoop : undefined;
}

function sling(state: TourState, hoop: Hoop): void {
  hoop.isTaken = true;
  state.score += POINTS.sling * state.chain++;
  state.probe.vx = cos(hoop.angle) * SLING_SPEED;
  state.probe.vy = sin(hoop.angle) * SLING_SPEED;
  // From wherever it came through, it makes for the trail.
  state.probe.vx += (hoop.x - state.probe.x) / SLING_CENTRING_TICKS;
  state.probe.vy += (hoop.y - state.probe.y) / SLING_CENTRING_TICKS;
  state.cues.push({ type: 'slung', place: hoop });
}

function takeMotes(state: TourState): void {
  const { probe } = state;
  for (const mote of state.motes) {
    if (mote.isTaken || Math.abs(mote.x - probe.x) > MOTE_REACH || distance(mote, probe) > MOTE_REACH)
      continue;
    mote.isTaken = true;
    state.score += (mote.isRich ? POINTS.richMote : POINTS.mote) * state.chain;
    if (mote.isRich) state.fuel = Math.min(FULL_TANK, state.fuel + REFUEL.richMote);
    state.cues.push({ type: 'mote', place: mote });
  }
}

function takeFind(state: TourState, { find }: World): void {
  if (!find || find.isTaken || distance(find, state.probe) > FIND_REACH) return;
  find.isTaken = true;
  if (state.panels < PANELS) state.panels++;
  state.score += POINTS.find * state.chain;
  state.news = { word: find.kind, at: state.tick };
  state.cues.push({ type: 'found', find });
}

/** Throws the probe back up into an orbit, so that one mistake costs one panel. */
function bounce({ probe }: TourState, world: World): void {
  const up = bearing(world, probe);
  const way = probe.vy * cos(up) < probe.vx * sin(up) ? -1 : 1;
  const velocity = along({ x: 0, y: 0 }, up + (way * TURN) / 8, 1.4 * world.orbitSpeed);
  Object.assign(probe, along(world, up, world.radius + PROBE_RADIUS + 1), { vx: velocity.x, vy: velocity.y });
}

function crash(state: TourState): void {
  const isWarning = !state.recoversAt && state.stop <= CRASH.lastWarningStop;
  state.shield = CRASH.shieldTicks;
  state.recoversAt = state.clock + CRASH.shieldTicks;
  state.held = CRASH.beatTicks;
  if (isWarning) return announce(state, 'warned');
  state.chain = Math.max(1, state.chain - 1);
  state.cues.push({ type: 'crashed' });
  if (!--state.panels) state.outcome = 'over';
}

function win(state: TourState): void {
  const points = (POINTS.sun + Math.round((POINTS.fullTank * state.fuel) / FULL_TANK)) * state.chain;
  state.score += points;
  state.outcome = 'won';
  state.cues.push({ type: 'won', points });
}

function meetWhatIsNear(state: TourState, host: World | undefined): void {
  const contact = contactAt(state, state.probe, host);
  if (contact === 'hoop' && state.openHoop) sling(state, state.openHoop);
  if (host) {
    if (host.stop > state.stop && !host.instrument) {
      state.stop = host.stop;
      state.cues.push({ type: 'arrived', world: host });
      if (host === state.worlds.at(-1)) announce(state, 'nearSun');
    }
    if (contact === 'gap' && !host.isThreaded) {
      host.isThreaded = true;
      state.cues.push({ type: 'threaded', world: host });
    }
    survey(state, host);
    takeFind(state, host);
    if (heightOver(host, state.probe) < PROBE_RADIUS) {
      if (host === state.worlds.at(-1)) return win(state);
      bounce(state, host);
      state.cues.push({ type: 'bumped' });
    }
  }
  if ((contact === 'ground' || contact === 'rock') && !state.shield) crash(state);
}

export function step(state: TourState, input: number): void {
  const { probe } = state;
  if (state.held) {
    state.held--;
    return;
  }
  state.thrust = thrustOf(input);
  state.host = fly(state, probe, state.thrust);
  if (++state.clock % ROUTE_TICKS === 0) state.route.push({ x: probe.x, y: probe.y });
  if (state.shield) state.shield--;
  driftRocks(state);
  burnFuel(state);
  takeMotes(state);
  meetWhatIsNear(state, state.host);
  if (state.cues.length) state.openHoop = openHoopOf(state);
  if (--state.battery === LOW_BATTERY) announce(state, 'batteryLow');
  if (!state.battery) state.outcome ??= 'over';
}
