import { isAt, type Place } from './place.js';
import { RunList, type UnsentRun } from './run-list.js';

/** A player on a board. */
type Seat = Place & Pick<UnsentRun, 'playerId'>;

/** A run that the first release held names no player. */
const isIn = (run: UnsentRun, seat: Seat): boolean =>
  isAt(run, seat) && (run.playerId ?? seat.playerId) === seat.playerId;

/** As on a board. */
const outranks = ({ counts = 0, ticks = 0 }: UnsentRun, other: UnsentRun): boolean =>
  counts === other.counts ? ticks < (other.ticks ?? 0) : counts > (other.counts ?? 0);

/** For each player and board, the best run that they have not asked to have listed. It stays in this browser until they do. */
export class HeldRuns {
  readonly #runs: RunList;

  constructor(mayStore: () => boolean) {
    this.#runs = new RunList(mayStore, 'held', 'runs');
  }

  at(seat: Seat): UnsentRun | undefined {
    return this.#runs.all.find((run) => isIn(run, seat));
  }

  offer(run: UnsentRun): void {
    const held = this.at(run);
    if (run.score && (!held || outranks(run, held)))
      this.#runs.change(
        this.#runs.all.filter((other) => isIn(other, run)),
        run,
      );
  }

  /** The server has had its say on `run`, which leaves no use for it, nor for a worse one if it was accepted. */
  settle(run: UnsentRun, isAccepted: boolean): void {
    const isSettled = (held: UnsentRun): boolean =>
      held.id === run.id || (isAccepted && isIn(held, run) && !outranks(held, run));
    this.#runs.change(this.#runs.all.filter(isSettled));
  }
}
