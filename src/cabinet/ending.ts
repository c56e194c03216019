import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { OwnArt } from '../contract/own-art.js';
import type { BoardEntry } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import { utcDate } from '../core/dates.js';
import { MEDALS, medalsEarned, medalScores } from '../core/medals.js';
import { modeOf } from '../core/modes.js';
import { dayOfSeed, isDaily } from '../core/seed.js';
import type { Preferences } from './preferences.js';
import type { Session } from './session.js';
import type { SavedScore, TopTen } from './top-ten.js';

interface EndingParts {
  host: Host;
  cartridge: Cartridge;
  say: Say;
  own: OwnArt;
  preferences: Preferences;
}

/** How a person's run ended. Making one enters the run in the top ten, and readies it for the board. */
export class Ending {
  readonly replay: string;
  readonly won: boolean;
  readonly topTen: TopTen;
  /** Its entry in the top ten. */
  readonly entry: number | null;
  /** Its way to the board. */
  readonly submission?: BoardEntry;
  /** A better run that the player left unsent. */
  readonly earlier?: BoardEntry;
  readonly portrait?: HTMLElement;
  /** How many of the three it earned. */
  readonly medals: number;
  /** For the daily game. An earlier day's, played from a link, is not one. */
  readonly daily?: { day: string; streak: number };
  /** The first of its top ten before it. */
  readonly former?: SavedScore;
  /** The file that plays replays was asked for, and did not come. */
  lacksFile = false;
  readonly #session: Session;
  readonly #cartridge: Cartridge;
  readonly #say: Say;
  readonly #hasServer: boolean;
  readonly #pastDay?: string;

  constructor({ host, cartridge, say, own, preferences }: EndingParts, session: Session) {
    const { run, stakes, isAssisted } = session;
    const { won, score, replay } = run.result();
    const { lastName } = preferences;
    this.#session = session;
    this.#cartridge = cartridge;
    this.#say = say;
    this.#hasServer = !!host.setting('server');
    this.replay = replay;
    this.won = won;
    this.medals = medalsEarned(run);
    this.portrait = cartridge.portrait?.(run.state, { html: host.lit.html, say, own });

    const topTen = (this.topTen = preferences.topTen(run.options, isAssisted));
    this.former = topTen.entries.at(0);
    this.entry = topTen.add(run, lastName);

    const { pass, ranking } = stakes;
    if (pass && !isAssisted)
      this.submission = ranking?.runs.entry(pass, { replay, score, ...run.standing }, lastName);
    const held = ranking?.runs.heldEntry(lastName);
    if (held !== this.submission) this.earlier = held;
    const day = pass ? pass.day : isDaily(host.setting('seed') as string | null) && dayOfSeed(run.seed);
    if (day && day < utcDate(Date.now())) this.#pastDay = day;
    if (day && !(this.#pastDay && session.rival))
      this.daily = { day, streak: preferences.extendStreak(modeOf(run.options), day) };
  }

  get headline(): string {
    const say = this.#say;
    const { state } = this.#session.run;
    if (!state.outcome) return say('runEnded');
    return this.#cartridge.headline?.(state, { say }) ?? say(state.outcome);
  }

  /** The medal that it earned, and the score for the next. */
  get medalNews(): string {
    const { medals } = this;
    const score = medalScores(this.#session.run)[medals];
    const earned = medals && this.#say(`${MEDALS[medals - 1]}Won`);
    return [earned, score && this.#say(`${MEDALS[medals]}At`, { score })].filter(Boolean).join(' ');
  }

  /** How the challenge went, why the run is unranked, and which day it counts for. */
  get remark(): string {
    const day = this.#pastDay && this.#say('countsForDay', { date: this.#pastDay });
    return [this.#standing(), day, this.lacksFile && this.#say('loadFailed')].filter(Boolean).join(' ');
  }

  #standing(): string | undefined {
    const say = this.#say;
    const { rival, stakes, run, isAssisted } = this.#session;
    if (isAssisted) return say('slowedNote');
    if (!rival) return stakes.missedBoard ? (stakes.ranking?.excuse ?? say('missedBoard')) : undefined;
    const verdict = rival.verdictOn(run, say);
    return this.#hasServer ? `${verdict} (${say('unranked')})` : verdict;
  }
}
