import { isRecord, type Shelf } from '../storage/shelf.js';
import { anonymous } from '../strings/en.js';
import { Membership, standingIn, textIn } from './membership.js';
import type { UnsentRun } from './run-list.js';

/** To mark the player's own row. */
const MAX_KEPT_RUNS = 200;
/** Enough for a class that shares one computer. */
const MAX_OTHERS = 50;

/** `name` is the last that the server accepted, and `sentAs` one that it has yet to answer for. */
type Person = Partial<Record<'playerId' | 'hasSent' | 'name' | 'sentAs' | 'boards', unknown>>;

/** Each field is named, so that one person's record replaces all of another's. */
const personIn = ({ playerId, hasSent, name, sentAs, boards }: Person): Person => ({
  playerId,
  hasSent,
  name,
  sentAs,
  boards,
});

/** The people who have played at this browser without signing in, on one server. One of them is the present player. */
export class Household {
  readonly #membership: Membership;

  constructor(shelf: Shelf, server: string) {
    this.#membership = new Membership(shelf, server);
  }

  get presentId(): string {
    return this.#membership.playerId;
  }

  /** Whether the present player has ever chosen to be listed there. */
  get hasSent(): boolean {
    return this.#membership.read().hasSent === true;
  }

  get presentName(): string {
    const { name, sentAs } = this.#membership.read();
    return textIn(name) || textIn(sentAs);
  }

  /** The id of whoever goes by this name, in any letter case. */
  idOf(wanted: string): string | undefined {
    const isTheirs = (name: unknown): boolean => textIn(name).toLowerCase() === wanted.toLowerCase();
    const person = this.#everyone().find(({ name, sentAs }) => [name, sentAs].some(isTheirs));
    return (wanted && textIn(person?.playerId)) || undefined;
  }

  /** The run's player becomes the present one. */
  sending(run: UnsentRun): void {
    const [person, others] = this.#find(run);
    this.#put([
      { ...person, hasSent: true, sentAs: run.name === anonymous ? undefined : run.name },
      ...others,
    ]);
  }

  accepted(run: UnsentRun, claim: string): void {
    const { id, board, name } = run;
    this.#change(run, (person) => {
      const runs = [id, ...standingIn(person, board).runs].slice(0, MAX_KEPT_RUNS);
      const boards = { ...(isRecord(person.boards) && person.boards), [board]: { claim, runs } };
      return { hasSent: true, name: name === anonymous ? person.name : name, sentAs: undefined, boards };
    });
  }

  refused(run: UnsentRun): void {
    this.#change(run, () => ({ sentAs: undefined }));
  }

  /** The present player first. */
  #everyone(): Person[] {
    const { others, ...present } = this.#membership.read();
    return [present, ...(Array.isArray(others) ? others.filter(isRecord) : [])];
  }

  /** A run that the first release saved has no id, and is the present player's. */
  #find({ playerId = this.presentId }: UnsentRun): [person: Person, others: Person[]] {
    const everyone = this.#everyone();
    const person = everyone.find((each) => each.playerId === playerId) ?? { playerId };
    return [person, everyone.filter((each) => each !== person && each.playerId)];
  }

  /** Someone whose run was saved before it was ever sent joins here, as the present player. */
  #change(run: UnsentRun, changesTo: (person: Person) => Person): void {
    const [person, others] = this.#find(run);
    const place = this.#everyone().findIndex(({ playerId }) => playerId === person.playerId);
    others.splice(Math.max(0, place), 0, { ...person, ...changesTo(person) });
    this.#put(others);
  }

  #put([present, ...others]: Person[]): void {
    this.#membership.write({
      ...personIn(present),
      others: others.length ? others.slice(0, MAX_OTHERS) : undefined,
    });
  }
}
