import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { BoardEntry } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import { minutesAndSeconds } from '../core/duration.js';
import { type Figures, sameFigures, TICKS_PER_SECOND } from '../core/rules.js';
import type { Run } from '../core/run.js';
import type { Session } from './session.js';
import type { TopTen } from './top-ten.js';

const TICKS_BETWEEN_SPOKEN_SCORES = 8 * TICKS_PER_SECOND;

/** How a person's run ended, for its screen. */
export interface Ending {
  replay: string;
  won: boolean;
  /** Functions, since the page's language may change while it is on show. */
  headline(): string;
  score: number;
  best: number;
  isNewBest: boolean;
  /** Its entry in the top ten. */
  entry: number | null;
  portrait?: HTMLElement;
  /** How the challenge went, or why the run is unranked. */
  remark(): string | undefined;
  /** Its way to the board. */
  submission?: BoardEntry;
}

type Describer = Pick<Cartridge, 'spokenFigures' | 'describe' | 'headline' | 'portrait'>;
type Reported = Pick<Session, 'run' | 'stakes' | 'rival'>;

/** Tells the page, and a screen reader, about a person's run. Demos and replays have no reporter. */
export class Reporter {
  readonly #host: Host;
  readonly #cartridge: Describer;
  readonly #session: Reported;
  readonly #run: Run;
  readonly #say: Say;
  readonly #announce: (text: string) => void;
  #score = 0;
  #status: Figures;
  #spoken = { score: 0, tick: 0 };

  constructor(
    host: Host,
    cartridge: Describer,
    session: Reported,
    say: Say,
    announce: (text: string) => void,
  ) {
    const { run } = session;
    this.#host = host;
    this.#session = session;
    this.#cartridge = cartridge;
    this.#run = run;
    this.#say = say;
    this.#announce = announce;
    this.#status = run.rules.status(run.state);
  }

  began(): void {
    const { seed, options } = this.#run;
    this.#host.events.emit('game-start', { seed, options: { ...options } });
    const playing = this.#say('sayPlaying', { title: this.#say('title') });
    this.#announce(this.#session.stakes.missedBoard ? `${playing} ${this.#say('missedBoard')}` : playing);
  }

  ticked(): void {
    const { rules, state } = this.#run;
    const { score } = state;
    if (score !== this.#score) {
      this.#host.setScore(score);
      this.#host.events.emit('game-score', { score, delta: score - this.#score });
      this.#score = score;
    }
    this.#speak();
    const status = rules.status(state);
    if (sameFigures(status, this.#status)) return;
    const name = this.#cartridge.spokenFigures?.find((figure) => status[figure] !== this.#status[figure]);
    if (name) this.#announce(this.#say(name, { count: status[name] ?? 0, [name]: status[name] ?? 0 }));
    this.#status = status;
    this.#host.events.emit('game-status', status);
  }

  ended(topTen: TopTen): Ending {
    const result = this.#run.result();
    const { won, score, replay } = result;
    const isNewBest = score > topTen.best;
    const entry = topTen.add(this.#run);
    const { best } = topTen;
    const { ranking, pass, rival } = this.#session.stakes;
    const submission = pass && ranking?.entry(pass, replay, topTen.lastName);
    const remark = (): string | undefined => this.#remark();
    this.#host.lifecycle.send(won ? 'win' : 'lose');
    this.#host.events.emit('game-over', { ...result, best, ranked: !!pass, challenged: !!rival });
    const headline = (): string =>
      this.#cartridge.headline?.(this.#run.state, { say: this.#say }) ?? this.#say(won ? 'won' : 'over');
    this.#announce(
      [headline().replace(/[\p{L}\p{N}]$/u, '$&.'), this.#say('sayScore', { score }), remark() ?? []]
        .flat()
        .join(' '),
    );
    const portrait = this.#cartridge.portrait?.(this.#run.state, {
      html: this.#host.lit.html,
      say: this.#say,
    });
    return { replay, won, headline, score, best, isNewBest, entry, portrait, remark, submission };
  }

  #remark(): string | undefined {
    const { rival, stakes } = this.#session;
    if (!rival) return stakes.missedBoard ? (stakes.ranking?.excuse ?? this.#say('missedBoard')) : undefined;
    const word = rival.isBeatenBy(this.#run) ? 'rivalBeaten' : 'rivalStands';
    const { score, tick } = rival.run.state;
    const verdict = this.#say(word, { score, time: minutesAndSeconds(tick) });
    return this.#host.setting('server') ? `${verdict} (${this.#say('unranked')})` : verdict;
  }

  #speak(): void {
    const { state } = this.#run;
    const { score, tick, cues } = state;
    const say = this.#say;
    const { describe } = this.#cartridge;
    if (describe) {
      const news = cues.flatMap((cue) => describe(cue, state, { say }) ?? []);
      if (news.length) this.#announce(news.join(' '));
    } else if (score !== this.#spoken.score && tick >= this.#spoken.tick + TICKS_BETWEEN_SPOKEN_SCORES) {
      this.#spoken = { score, tick };
      this.#announce(say('sayScore', { score }));
    }
  }
}
