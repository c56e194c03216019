import { modeOf } from '../../../src/core/modes.js';
import type { GameFacts } from '../../../src/core/rules.js';
import { readBoardName, readServer } from '../addresses.js';
import type { Design } from '../design.js';
import { type BoardFinding, checkBoard } from './board.js';
import { Check, type Finding } from './check.js';
import { checkHosting, type Expected } from './hosting.js';

export type Pending<Found> = Found & { isPending?: boolean };

const notAnAddress = (example: string): Finding => ({
  fault: `This is not a web address. One looks like ${example}`,
});

/** What is known so far of the addresses in a design. `changed` is called when more is. */
export class Checks {
  readonly #board: Check<BoardFinding>;
  readonly #hosting: Check<Finding>;

  constructor(changed: () => void) {
    this.#board = new Check(changed);
    this.#hosting = new Check(changed);
  }

  /** While it is pending the last board stays, so that the page doesn't jump at each key. */
  ofBoard(design: Design, game: GameFacts): Pending<BoardFinding> {
    const address = readServer(design.server);
    if (!address) {
      this.#board.forget();
      return design.server.trim() ? { ofServer: notAnAddress('https://scores.example.com') } : {};
    }
    const wanted = {
      server: address.server,
      name: readBoardName(design.board) || (address.board ?? ''),
      mode: modeOf(design.attributes),
    };
    const found = this.#board.answerTo(JSON.stringify([wanted, game.tag]), (signal) =>
      checkBoard(wanted, game, signal),
    );
    if (!this.#board.isPending) return found ?? {};
    return { isPending: true, board: found?.board?.terms.game === game.tag ? found.board : undefined };
  }

  /** `folder` is as `readFolder` gives it. */
  ofHosting(folder: string | undefined, expected: Expected): Pending<Finding> {
    if (!folder) return notAnAddress('https://example.com/arcade/');
    if (!URL.canParse(folder))
      return { notes: ['This is a path on your own site. To have it checked, give the whole address.'] };
    const found = this.#hosting.answerTo(JSON.stringify([folder, expected]), (signal) =>
      checkHosting(folder, expected, signal),
    );
    return this.#hosting.isPending ? { isPending: true } : (found ?? {});
  }

  forget(): void {
    this.#board.forget();
    this.#hosting.forget();
  }
}
