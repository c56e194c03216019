import { Shelf } from '../../storage/shelf.js';
import { Membership } from '../membership.js';

const RUN_ID = /^\w{1,64}$/;

/** The runs that this browser's anonymous player has on a board, the latest first. */
export function keptRuns(server: string, board: string): string[] {
  const { runs } = new Membership(new Shelf(() => true), server).standing(board);
  return runs.filter((run): run is string => typeof run === 'string' && RUN_ID.test(run));
}
