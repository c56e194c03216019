import { times } from '../../core/times.js';
import { bomb, type Coat, disc, fireball, miner, poster, repeated, ROCK } from './poster-pixels.js';

export const tagline = 'Stomp bombs. Never land.';

const cave = (grow: number): string => repeated(4, (at) => disc(80 + (at % 2) * 16, at * 26 - 36, 32 + grow));
const gems = (path: string): string => repeated(4, (at) => `M${97 + at * 6} ${8 + at * (at + 3)}${path}`);

/** The miner bounces from a blast toward the next bomb, along a trail of gems. */
export const art = poster([
  [disc(80, 46, 220), ROCK],
  // Each disc is a hole in a veil of shadow, so the rock darkens away from the blast.
  ...times(9, (at): Coat => [`M-99-99v300h400v-300z${disc(80, 46, 42 + at * 6)}`, '#2123']),
  [cave(3), '#f728'],
  [cave(1), '#fd4'],
  [cave(0), ROCK],
  [cave(0), '#213d'],
  ...times(3, (at): Coat => [disc(80, 46, 26 + at * 8), '#d232']),
  ...fireball(80, 46),
  ...miner(80, 4),
  [gems('h3v1h1v2h-1v1h-1v1h-1v-1h-1v-1h-1v-2h1z'), '#4ee'],
  [gems('h1v1h-1z'), '#ffd'],
  ...bomb(114, 42),
  ...bomb(48, 50),
]);
