import { sin } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { DRILL, SKIP } from './bombs.js';
import { addCreature } from './creatures.js';
import { SPOUT_REACH, SPOUT_TICKS } from './hazards.js';
import { CORE, inShaft, layerAt, LAYERS, MIDDLE, openRow, STRATUM_ROWS, WIDTH } from './rock.js';
import { addBomb, addGem, type Bomb, type FreefallState, type Relic, GOLD } from './state.js';

/** How far the next bomb lies below and beside the last, so that the crater of one frees the other. */
const PITCH = 39;
const ASIDE = 26;
const MARGIN = 22;
/** Gold this far from a bomb is freed by a dive's blast, and by no smaller one. */
const SLAM_ASIDE = 43;
/** How far a beetle has to come to its bomb. At a fork, only a dive gets there first. */
const BEETLE = { step: 54, fork: 34, above: 17 };

/** A winged bomb sways faster by this much in each stratum. */
const SWAY_SPEED = 0.05;

/** Each stretch lays a bomb at the trail's end, and all that follows from it, and moves the end on. */
type Stretch = (state: FreefallState) => void;

function addCharge(
  { charges }: FreefallState,
  x: number,
  y: number,
  from: Vector,
  isCrystal = false,
): Vector {
  charges.push({ x, y, from, isCrystal, blowsAt: 0 });
  return { x, y };
}

/** Moves the trail down and a little aside, along a line of gems. Returns which way it went. */
function turn(state: FreefallState, way = state.random.pick([-1, 1])): number {
  const { trail } = state;
  if (inShaft(trail.x + way * ASIDE, MARGIN) !== trail.x + way * ASIDE) way = -way;
  for (const share of [0.35, 0.65]) addGem(state, trail.x + way * ASIDE * share, trail.y + PITCH * share);
  if (state.random.chance(0.6)) addGem(state, trail.x - way * SLAM_ASIDE, trail.y + 8, GOLD);
  trail.x += way * ASIDE;
  trail.y += PITCH;
  return way;
}

function lay(state: FreefallState, kind?: Bomb['kind']): void {
  addBomb(state, state.trail.x, state.trail.y, 'buried', kind);
}

export function step(state: FreefallState, toward?: number): number {
  const { trail } = state;
  lay(state);
  if (LAYERS[layerAt(trail.y)] === 'ice') {
    const way = trail.x < MIDDLE ? 1 : -1;
    for (let skip = 0; skip < SKIP.count; skip++) {
      trail.x += way * SKIP.across * SKIP.ticks;
      trail.y += PITCH;
      addGem(state, trail.x, trail.y);
    }
  }
  return turn(state, toward);
}

/** Only a dive gets through this bomb. */
export const armour: Stretch = (state) => {
  lay(state, 'armoured');
  turn(state);
};

/** A beetle tunnels toward the next bomb. */
export const beetle: Stretch = (state) => {
  const { trail } = state;
  const way = step(state, trail.x < MIDDLE ? 1 : -1);
  addCreature(state, 'beetle', inShaft(trail.x + way * BEETLE.step, 12), trail.y - BEETLE.above, trail.x);
};

/** An imp comes out of the far wall, through rock and air alike. */
export const imp: Stretch = (state) => {
  const { trail } = state;
  addCreature(state, 'imp', trail.x < MIDDLE ? WIDTH - 12 : 12, trail.y);
  step(state);
};

/** A fork. Either bomb leads on, but one lies over a seam of gold, and a beetle is on its way there. */
export const seam: Stretch = (state) => {
  const { trail } = state;
  while (inShaft(trail.x, 40) !== trail.x) step(state);
  const way = trail.x < MIDDLE ? 1 : -1;
  const x = trail.x + way * ASIDE;
  lay(state);
  trail.y += PITCH;
  addBomb(state, x, trail.y);
  addBomb(state, trail.x - way * ASIDE, trail.y);
  addCreature(state, 'beetle', x + way * BEETLE.fork, trail.y - BEETLE.above, x);
  for (let gem = 0; gem < 4; gem++)
    addGem(state, x + way * (32 - gem * gem * 1.5), trail.y + 4 + gem * 10, GOLD);
  trail.y += PITCH;
};

export const vein: Stretch = (state) => {
  const { trail, random } = state;
  const { x } = trail;
  const isOpening = trail.y < 0;
  const sway = (x < MIDDLE ? 1 : -1) * random.between(20, 30) * (isOpening ? 0.25 : 1);
  lay(state);
  let last: Vector = { x, y: trail.y + 22 };
  trail.y += 12;
  for (let link = 0; link < (isOpening ? 9 : 15); link++) {
    trail.x = inShaft(x + sway * (1 + sin(link * 0.42 - 1.57)), 28);
    trail.y += 21;
    last = addCharge(state, trail.x, trail.y, last);
    addGem(state, trail.x + (link % 2 ? 15 : -15), trail.y + 8);
  }
  trail.y += 26;
};

/** Three bombs across the floor of a hall, from any of which the trail goes on. */
function funnel(state: FreefallState, y: number): void {
  for (const way of [-2, 0, 2]) addBomb(state, MIDDLE + way * ASIDE, y - 14, 'floating');
  const isIce = LAYERS[layerAt(y)] === 'ice';
  const below = y + (isIce ? 1 + SKIP.count : 1) * PITCH - 8;
  addBomb(state, MIDDLE - ASIDE, below);
  state.trail.x = MIDDLE + ASIDE;
  state.trail.y = below;
  if (isIce) return;
  lay(state);
  turn(state, -1);
}

/** An open hall from below the trail's end down to a row, with ragged walls. */
function hall(state: FreefallState, bottom: number): void {
  const { rock, trail } = state;
  const top = Math.round(trail.y) + 28;
  lay(state);
  for (let y = top; y < bottom; y++) {
    const half = Math.min(Math.sqrt(y - top) * 16 + 14, 150);
    const wall = 7 + 4 * sin(y / 13) + 2 * sin(y / 4.3) + Math.max(0, y + 12 - bottom);
    openRow(
      rock,
      y,
      Math.max(wall, trail.x - half),
      Math.min(WIDTH - 14 + wall - 2 * Math.max(0, y + 12 - bottom), trail.x + half),
    );
  }
}

/** A jet is never in the way of the next bomb, only of a miner who is slow to leave the last or who goes for its gold. */
function addSpout(state: FreefallState, { x, y }: Vector, bombX: number): void {
  if (Math.abs(x - bombX) < SPOUT_REACH + 12) return;
  state.spouts.push({ x, y, offset: state.random.integer(0, SPOUT_TICKS.cycle) });
  addGem(state, Math.abs(x - SPOUT_REACH + 16), y, GOLD);
}

const addBat = (state: FreefallState, y: number, way: number): void =>
  addCreature(state, 'bat', MIDDLE + way * 64, y, MIDDLE - way * 64);

export const cavern: Stretch = (state) => {
  const { trail, random } = state;
  const bottom = Math.round(trail.y) + 330;
  hall(state, bottom);
  let { x } = trail;
  for (let y = trail.y + 100; y < bottom - 70; y += 68) {
    const way = x < 60 ? 1 : x > WIDTH - 60 ? -1 : random.pick([-1, 1]);
    for (let gem = 1; gem < 5; gem++) addGem(state, x + way * gem * 10, y - 62 + gem * gem * 2.6);
    x += way * 44;
    addBomb(state, x, y, 'floating').vx = (x < MIDDLE ? 1 : -1) * SWAY_SPEED * layerAt(y);
    addGem(state, x + way * 26, y - 22, GOLD);
    if (layerAt(y)) addBat(state, y - 30, way);
    if (LAYERS[layerAt(y)] === 'magma') addSpout(state, { x: way > 0 ? 0 : WIDTH, y: y - 48 }, x);
  }
  funnel(state, bottom);
};

export const drill: Stretch = (state) => {
  const { trail } = state;
  lay(state, 'drill');
  const rows = DRILL.ticks * DRILL.speed;
  for (let down = 50; down < rows; down += 13) addGem(state, trail.x + 7 * sin(down / 16), trail.y + down);
  trail.y += rows;
  turn(state);
};

export const cluster: Stretch = (state) => {
  const { trail } = state;
  lay(state, 'cluster');
  for (let way = -5; way <= 5; way++)
    addGem(state, trail.x + way * 13, trail.y + 74 - way * way, Math.abs(way) === 4 ? GOLD : 1);
  trail.y += 48;
  turn(state);
};

export const slab: Stretch = (state) => {
  const { trail } = state;
  while (inShaft(trail.x, 40) !== trail.x) step(state);
  lay(state);
  trail.y += PITCH;
  for (const way of [-1, 1]) addBomb(state, trail.x + way * ASIDE, trail.y);
  state.slabs.push({ y: Math.round(trail.y) + 10, isCracked: false });
  for (const way of [-1, 1]) addGem(state, trail.x + way * 16, trail.y + 36, GOLD);
  trail.y += PITCH;
};

/** Crystals set each other off from wall to wall. */
export const geode: Stretch = (state) => {
  const { trail, random } = state;
  lay(state);
  for (let row = 0; row < 6; row++) {
    trail.y += row ? 24 : 36;
    const reach = Math.min(row, 5 - row, 2) + 1;
    for (let place = 0; place < reach; place++) {
      const x = inShaft(trail.x + (place - (reach - 1) / 2) * 28, 12);
      addCharge(state, x, trail.y, trail, true);
      addGem(state, x + random.between(-20, 20), trail.y + 13, random.chance(0.25) ? GOLD : 1);
    }
  }
  trail.y += 26;
};

export const gate: Stretch = (state) => {
  const y = (layerAt(state.trail.y) + 1) * STRATUM_ROWS;
  hall(state, y + 110);
  if (y === CORE) {
    for (let gem = 0; gem < 24; gem++) addGem(state, MIDDLE + 50 * sin(gem * 0.9), y - 130 + gem * 5, GOLD);
    state.trail.y = Infinity;
    return;
  }
  const { unoffered, random } = state;
  const draw = (): Relic => unoffered.splice(random.integer(0, unoffered.length - 1), 1)[0];
  state.gates.push({ y, relics: [draw(), draw()] });
  for (let gem = 0; gem < 6; gem++)
    for (const way of [-1, 1]) addGem(state, MIDDLE + way * (7 + gem * 7), y - 100 + gem * 14);
  for (const way of [-1, 1]) addBat(state, y + 50 + way * 10, way);
  funnel(state, y + 110);
};
