import { bomb, type Coat, disc, fireball, miner, poster, repeated, ROCK } from './poster-pixels.js';

export const tagline = 'You can’t dig. Bombs can.';

const SKY = ['#226', '#427', '#748', '#b58', '#e77', '#fa6'];

const below = (y: number): string => `M-99 ${y}h400v300h-400z`;

/** The miner leaps from a blast in a crater, toward a lit bomb. */
export const art = poster([
  ...SKY.map((fill, at): Coat => [below(at ? at * 6 - 2 : -99), fill]),
  [repeated(99, (at) => `M${((at * at * 7) % 293) - 60} ${((at * 13) % 47) - 30}h1v1h-1z`), '#ffd'],
  [repeated(11, (at) => disc(at * 32 - 80, 60 + (at % 3) * 2, 32)), '#427'],
  [below(38), '#7d5'],
  [below(40), '#532'],
  [below(40), ROCK],
  [disc(72, 44, 22), '#fd4'],
  [disc(72, 43, 22), '#212'],
  ...fireball(72, 38),
  ...miner(96, 10),
  ...bomb(122, 31),
]);
