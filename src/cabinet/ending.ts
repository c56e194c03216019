import type { BoardEntry } from '../contract/ranking.js';
import type { Preferences } from './preferences.js';
import type { Session } from './session.js';
import type { SavedScore, TopTen } from './top-ten.js';

/** A person's finished run. Making one enters the run in the top ten, and readies it for the board. */
export class Ending {
  readonly session: Session;
  readonly replay: string;
  readonly topTen: TopTen;
  /** Its entry in the top ten. */
  readonly entry: number | null;
  /** The first of its top ten before it. */
  readonly former?: SavedScore;
  /** Its way to the board, once the file for that has come. */
  submission?: BoardEntry;
  /** A better run that the player left unsent. */
  earlier?: BoardEntry;
  /** The ending's own file adds this and the next two. */
  portrait?: HTMLElement;
  /** For the daily game. An earlier day's, played from a link, is not one. */
  daily?: { day: string; endsAt: number; streak: number };
  /** The day that the run counts for, if that had passed by its end. */
  pastDay?: string;
  /** The file that plays replays was asked for, and did not come. */
  lacksFile = false;

  constructor(preferences: Preferences, session: Session) {
    const { run, stakes, isAssisted } = session;
    const { score, replay } = run.result();
    const { lastName } = preferences;
    this.session = session;
    this.replay = replay;
    this.topTen = preferences.topTen(run.options, isAssisted);
    this.former = this.topTen.entries.at(0);
    this.entry = this.topTen.add(run, lastName);

    const { pass, ranking } = stakes;
    void ranking?.withRuns((runs) => {
      if (pass && !isAssisted)
        this.submission = runs.entry(pass, { replay, score, ...run.standing }, lastName);
      const held = runs.heldEntry(lastName);
      if (held !== this.submission) this.earlier = held;
    });
  }
}
