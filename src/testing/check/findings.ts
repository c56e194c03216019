import { describePlace, type Place } from './places.js';

export interface Finding {
  /** Each is one or more whole sentences. */
  cause: string;
  cure: string;
  /** As in "at tick 3 of the bot's run". */
  when?: string;
  place?: Place;
}

/** The checks that have failed. Of each kind, only the first failure is kept. */
export class Findings {
  readonly #byKind = new Map<string, Finding>();

  has(kind: string): boolean {
    return this.#byKind.has(kind);
  }

  add(kind: string, finding: Finding): void {
    if (!this.has(kind)) this.#byKind.set(kind, finding);
  }

  async throwIfAny(tag: string): Promise<void> {
    const { size } = this.#byKind;
    if (!size) return;
    const entries = [...this.#byKind.values()].map(async ({ cause, cure, when, place }, at) => {
      const lines = [cause, cure, when && `Seen ${when}.`, place && `At ${await describePlace(place)}`];
      return `${at + 1}. ${lines.filter(Boolean).join('\n   ')}`;
    });
    const heading = `<${tag}> failed ${size} ${size === 1 ? 'check' : 'checks'}.`;
    const error = new Error([heading, ...(await Promise.all(entries))].join('\n\n'));
    // A stack begins with the message, and @web/test-runner would print again all that follows its first "at".
    throw Object.assign(error, { stack: '' });
  }
}
