import { stratumAt } from '../../rules/ground.js';
import { noise } from './pixels.js';
import { lookOf } from './strata.js';

const BONE = 0xf4ead2;
/** Each square of this many pixels holds one. */
const PLOT = 64;

/** By stratum: rows of `#` for bone and `o` for shadow. */
const FOSSILS = [
  '##....## .######. ##oooo## oo....oo',
  '.#####. #oooo## #o###o# #o#ooo# #o##### .#ooooo',
  '.#####. ####### #oo#oo# ####### o#o#o#o',
  '..oooo..o .o#oooooo ..oooo..o',
  '..#.. ..#.. ##### ..#.. ..#..',
  '#.#.# ##### #o#o#',
].map((rows) => rows.split(' '));

/** The colour of the fossil at a pixel of rock, if one lies there. */
export function fossilAt(x: number, y: number): number | undefined {
  const stratum = stratumAt(y);
  const shift = Math.floor(noise(x >> 6, y >> 6) * 50);
  const [column, row] = [(x & (PLOT - 1)) - shift, (y & (PLOT - 1)) - ((shift * 7) % 50)];
  if (column < 0 || column > 8 || row < 0) return undefined;
  const letter = FOSSILS[stratum % FOSSILS.length].at(row)?.[column];
  return letter === '#' ? BONE : letter === 'o' ? lookOf(stratum).shades[1] : undefined;
}
