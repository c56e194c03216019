// What keeps a run off the board.
import type { Host } from '../contract/host.js';
import type { Refusal } from '../contract/ranking.js';

/** The board was reached and is sound, but won't have this player just now. */
export const BARS = ['board-not-open', 'board-closed', 'sign-in', 'banned', 'no-tries-left'];

/** What no server could mend. `isSeeded` is for a seed that was given to `start()`. */
export function ownObstacle({ setting }: Host, isSlowed: boolean, isSeeded = false): Refusal | undefined {
  if (!setting('server')) return { code: 'no-server', message: 'ranked-only needs a "server" attribute.' };
  if (setting('challenge') || isSeeded)
    return { code: 'own-seed', message: 'A challenge, or a seed given to start(), can’t be ranked.' };
  return isSlowed ? { code: 'slowed', message: 'A slowed run can’t be ranked.' } : undefined;
}
