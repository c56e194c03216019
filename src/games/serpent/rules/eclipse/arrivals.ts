import { times } from '../../../../core/times.js';
import { type End, heading, neighbour } from '../state.js';
import { type EclipseState, FOOD_OF, idleHead, inCourt, type Kind, SIZE, thingOf } from './state.js';
import { SUN_TICKS, SUNS } from './suns.js';
import { addThing, isVacant, vacantCell } from './things.js';

/** When each comes, in ticks from the dawn of a sun, so that it is the only new thing. */
const COMES_AT = { gift: 120, brazier: 900, jaguar: 1560 };
const BRAZIER_TICKS = 1200;
/** In a court without demons, the next pack comes this soon. */
const LULL_TICKS = 45;
/** Cells from the middle of a pack to the wall, and to the serpent, so that there is a way round it. */
const PACK = { margin: 3, room: 2 };
const FIRST_FOOD_CELLS = 3;

export const demonsIn = ({ things }: EclipseState): number =>
  things.reduce((count, { kind }) => count + Number(kind === 'demon'), 0);

/** A chasm opens in a line, flames fall anywhere, and the rest come on a patch of three cells by three. */
function addGroup(state: EclipseState, kind: Kind, count: number, stays?: number): void {
  const { random } = state;
  const home = vacantCell(state, PACK.margin, PACK.room);
  if (!home) return;
  const along = random.integer(0, 3);
  const patch = times(9, (at) => ({ x: home.x + (at % 3) - 1, y: home.y + Math.floor(at / 3) - 1 }));
  for (let added = 0; added < count; added++) {
    const vacant = patch.filter((cell) => isVacant(state, cell));
    let cell = vacant.length ? random.pick(vacant) : undefined;
    if (kind === 'chasm') cell = neighbour(home, along, added);
    if (kind === 'flame') cell = vacantCell(state, 0);
    if (cell && isVacant(state, cell)) addThing(state, kind, cell, stays, home);
  }
}

/** The first food of each colour lies alone on the court, straight before the head that eats it: silver, and then gold. */
function layFood(state: EclipseState, end: End): void {
  const kind = FOOD_OF[end];
  const isFirst = state.meals === Number(end === 'head');
  if (thingOf(state, kind) || (state.meals < 2 && !isFirst)) return;
  const body = end === state.leader ? state.body : [...state.body].reverse();
  const ahead = neighbour(body[0], heading({ body }), FIRST_FOOD_CELLS);
  const cell = isFirst && inCourt(ahead) && isVacant(state, ahead) ? ahead : vacantCell(state, 1);
  if (cell) addThing(state, kind, cell);
}

export function bringArrivals(state: EclipseState): void {
  const { clock, sun } = state;
  const { pack, packTicks, gift } = SUNS[sun];
  const sinceDawn = clock % SUN_TICKS;
  layFood(state, 'head');
  layFood(state, 'tail');
  if (state.meals > 1 && !thingOf(state, 'demon')) state.packAt = Math.min(state.packAt, clock + LULL_TICKS);
  if (clock >= state.packAt && !state.eclipseAt) {
    state.packAt = clock + packTicks;
    addGroup(state, 'demon', pack);
  }
  if (gift && sinceDawn % gift.every === COMES_AT.gift) addGroup(state, gift.kind, gift.count, gift.stays);
  if (sun && sinceDawn === COMES_AT.brazier) addGroup(state, 'brazier', 1, BRAZIER_TICKS);
  if (sinceDawn === COMES_AT.jaguar && !thingOf(state, 'jaguar')) {
    const { x, y } = idleHead(state);
    addThing(state, 'jaguar', { x: 2 * x < SIZE ? SIZE - 1 : 0, y });
  }
}
