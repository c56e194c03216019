import type { RunState } from '../../core/rules.js';
import type { OwnWindow } from '../../dom/window-of.js';
import { type Ban, BANS, INEXACT, type Role } from './bans.js';
import type { Finding, Findings } from './findings.js';
import { Footprint } from './footprint.js';
import { placesIn } from './places.js';
import { differenceFrom, recordOf, type StateRecord } from './state-record.js';
import { setTrap, USER_DEPTH } from './traps.js';

const SUBJECTS: Partial<Record<Role, string>> = {
  bot: 'The bot',
  scenes: 'A scene',
  sounds: 'A function in sounds',
  loading: 'Before Play, the script',
};
export const subjectOf = (role: Role): string => SUBJECTS[role] ?? `The function ${role}`;

const CURES_OF_ERRORS: Partial<Record<Role, string>> = {
  scenes:
    'Declare each scene that sceneFor names, or "play". Let it build itself from run.state alone, since a resize or a seek builds it afresh at any tick.',
  pointing: 'Let it take any list of fingers, also an empty one.',
};
const CURES_OF_DRAWS: Partial<Record<Role, string>> = {
  bot: 'Use the random that the bot is given, as in bot: (state, random) => …',
  scenes: 'Use run.random, which is for looks alone.',
};
/** More than any browser's error, and less than the eye's. */
const NUDGE = 1 + 2 ** -30;

/** Runs a game's own code, and notes whatever that does which it shouldn't. */
export class Watch {
  /** What is being played, as in "the bot's run". */
  occasion = '';
  tick = 0;
  /** A fault has been found which would make runs differ, so that they do is no news. */
  expectsDifferences = false;
  hasSeenError = false;
  /** The inexact functions that the script used while it loaded. Their results were nudged, to show if rules need them. */
  readonly inexactAtLoad = new Map<string, Ban>();
  readonly #findings: Findings;
  readonly #footprint: Footprint;
  readonly #removers: (() => void)[];
  readonly #reportedErrors = new Set<unknown>();
  #role: Role | null = null;
  #isQuiet = false;
  #isCountingGlobals = false;
  #changes = 0;

  constructor(realm: OwnWindow, findings: Findings) {
    this.#findings = findings;
    this.#footprint = new Footprint(realm);
    const names = new Set(BANS.flatMap((ban) => ban.names));
    this.#removers = [
      ...[...names].map((name) => this.#trap(realm, name)),
      // A line for each tick of each run would bury the report.
      ...['log', 'info', 'debug', 'warn', 'error'].map((level) =>
        setTrap(realm, `console.${level}`, (first) => this.#isQuiet || this.hasReported(first)),
      ),
    ];
  }

  /** Notes a failure, with the run and the tick at which it shows. */
  report(kind: string, finding: Finding): void {
    const when = this.occasion && `at tick ${this.tick} of ${this.occasion}`;
    this.#findings.add(kind, { when, ...finding });
  }

  hasReported(error: unknown): boolean {
    return this.#reportedErrors.has(error);
  }

  /** Calls some of the game's code. An error is reported, and thrown on. */
  call<Result>(role: Role, code: () => Result): Result {
    if (!this.#isCountingGlobals) return this.#countGlobals(() => this.call(role, code));
    const outer = this.#role;
    if (!outer) this.#enter(role);
    this.#role = role;
    try {
      return code();
    } catch (error) {
      this.#role = null;
      this.reportError(role, error);
      throw error;
    } finally {
      this.#role = outer;
      if (!outer) this.#leave(role);
    }
  }

  /** As `call`, for code that may only read the state. */
  read<Result>(
    role: Role,
    state: RunState,
    code: () => Result,
    before: StateRecord = recordOf(state),
  ): Result {
    const changes = this.#changes;
    const result = this.call(role, code);
    // A change that something within it made has been reported.
    const change = changes === this.#changes && differenceFrom(before, state);
    if (!change) return result;
    this.#changes++;
    this.expectsDifferences = true;
    if (change.isInDraws)
      this.report(`draws in ${role}`, {
        cause: `${subjectOf(role)} draws from state.random, so the rules get other numbers than they do in a replay.`,
        cure: CURES_OF_DRAWS[role] ?? 'Draw the number in step, and keep it in the state.',
      });
    else
      this.report(`change in ${role}`, {
        cause: `${subjectOf(role)} changes ${change.path}, which a replay on the server would not do.`,
        cure: 'Only step may change the state. Copy a list before you sort or reverse it, and keep what is only for looks in the scene.',
      });
    return result;
  }

  /** For our own code, where the game's calls it. */
  excuse<Result>(code: () => Result): Result {
    const role = this.#role;
    this.#role = null;
    try {
      return code();
    } finally {
      this.#role = role;
    }
  }

  /** Takes all that happens in the window, until `loaded` settles, as the doing of the game's script. */
  async load(loaded: Promise<unknown>): Promise<void> {
    const takeGlobals = this.#footprint.noteGlobals();
    this.#enter('loading');
    await loaded.finally(() => this.#leave('loading'));
    this.#reportGlobals(takeGlobals());
  }

  /** Runs a stretch of a check, which ends early if the game throws. */
  attempt<Result>(check: () => Result): Result | undefined {
    try {
      return this.#countGlobals(check);
    } catch (error) {
      if (this.hasReported(error)) return undefined;
      throw error;
    }
  }

  reportError(role: Role, error: unknown): void {
    if (this.hasReported(error)) return;
    this.hasSeenError = true;
    this.#reportedErrors.add(error);
    const message = String((error as Partial<Error> | null)?.message ?? error);
    // The kit's own errors name the tag and the cure, and their place is in the kit.
    const isExplained = /<[a-z\d]+-[a-z\d-]+>|^The kit's/.test(message);
    this.report(`error in ${role}`, {
      cause: `${subjectOf(role)} throws an error: ${message}`,
      cure: isExplained
        ? ''
        : (CURES_OF_ERRORS[role] ?? 'It must work in every state that any options and inputs lead to.'),
      place: isExplained ? undefined : placesIn(error)[0],
    });
  }

  dispose(): void {
    for (const remove of this.#removers.splice(0).reverse()) remove();
    this.#footprint.dispose();
  }

  /** There are too many to count at every call, so a stretch of calls is counted once. */
  #countGlobals<Result>(code: () => Result): Result {
    if (this.#isCountingGlobals) return code();
    const takeGlobals = this.#footprint.noteGlobals();
    this.#isCountingGlobals = true;
    try {
      return code();
    } finally {
      this.#isCountingGlobals = false;
      this.#reportGlobals(takeGlobals());
    }
  }

  #enter(role: Role): void {
    this.#footprint.forgetChanges();
    this.#role = role;
    this.#isQuiet = true;
  }

  #leave(role: Role): void {
    this.#role = null;
    this.#isQuiet = false;
    const change = this.#footprint.undoChanges();
    if (change)
      this.report('change to the page', {
        cause: `${subjectOf(role)} ${change}, but a game is a guest there.`,
        cure: 'Draw in a scene, and give defineGame a theme, words or a banner for the rest.',
      });
  }

  #reportGlobals(names: string[]): void {
    if (names.length)
      this.#findings.add('globals', {
        cause: `The game sets ${names.join(', ')}, which the page and every other game on it share.`,
        cure: 'Keep what the rules need in the state, and all else in a const or a let of your own module.',
      });
  }

  #trap(realm: OwnWindow, name: string): () => void {
    const bans = BANS.filter(({ names }) => names.includes(name));
    const inexact = INEXACT.find((ban) => bans.includes(ban));
    const nudge = (result: unknown): unknown => {
      if (!inexact || this.#role !== 'loading' || Number.isInteger(result)) return result;
      this.inexactAtLoad.set(name, inexact);
      return Number(result) * NUDGE;
    };
    const onUse = (first: unknown, stackHere: () => Error): boolean => {
      const role = this.#role;
      const ban = role && bans.find(({ roles }) => roles.includes(role));
      if (!role || !ban || ban.allows?.(first)) return false;
      this.#reportUse(role, name, ban, stackHere);
      return !!ban.isWithheld;
    };
    return setTrap(realm, name, onUse, nudge);
  }

  #reportUse(role: Role, name: string, { harm, cure, varies }: Ban, stackHere: () => Error): void {
    const kind = `${name} ${harm}`;
    if (varies) this.expectsDifferences = true;
    if (this.#findings.has(kind)) return;
    const cause = `${subjectOf(role)} uses ${name}, which ${harm}.`;
    this.report(kind, { cause, cure, place: placesIn(stackHere())[USER_DEPTH] });
  }
}
