import type { Shelf } from '../storage/shelf.js';
import { type UnsentRun, unsentRunsIn } from './outbox.js';

type Place = Pick<UnsentRun, 'server' | 'board'>;

const isAt = (run: Place, place: Place): boolean => run.server === place.server && run.board === place.board;

/** As on a board. */
const outranks = ({ counts = 0, ticks = 0 }: UnsentRun, other: UnsentRun): boolean =>
  counts === other.counts ? ticks < (other.ticks ?? 0) : counts > (other.counts ?? 0);

/** For each board, the best run that its player has not asked to have listed. It stays in this browser until they do. */
export class HeldRuns {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  at(place: Place): UnsentRun | undefined {
    return this.#all().find((run) => isAt(run, place));
  }

  offer(run: UnsentRun): void {
    const held = this.at(run);
    if (run.score && (!held || outranks(run, held))) this.#put(run, [run]);
  }

  /** The server has had its say on `run`, which leaves no use for it, nor for a worse one if it was accepted. */
  settle(run: UnsentRun, isAccepted: boolean): void {
    const held = this.at(run);
    if (held && (held.id === run.id || (isAccepted && !outranks(held, run)))) this.#put(run, []);
  }

  #all(): UnsentRun[] {
    return unsentRunsIn(this.#shelf.read('held').runs);
  }

  #put(place: Place, runs: UnsentRun[]): void {
    this.#shelf.write('held', { runs: [...this.#all().filter((run) => !isAt(run, place)), ...runs] });
  }
}
