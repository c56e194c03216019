import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { Say } from '../contract/words.js';
import { medalOf } from '../core/medals.js';
import { type Figures, sameFigures, TICKS_PER_SECOND } from '../core/rules.js';
import type { Run } from '../core/run.js';
import type { Session } from './session.js';
import { excuseFor } from './stakes.js';

const TICKS_BETWEEN_SPOKEN_SCORES = 8 * TICKS_PER_SECOND;

type Describer = Pick<Cartridge, 'spokenFigures' | 'describe'>;
type Reported = Pick<Session, 'run' | 'stakes' | 'rival' | 'isAssisted'>;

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
    const { isAssisted, stakes } = this.#session;
    this.#host.events.emit('game-start', {
      seed,
      options: { ...options },
      ranked: !!stakes.pass && !isAssisted,
    });
    const playing = this.#say('sayPlaying', { title: this.#say('title') });
    const caveat = isAssisted ? this.#say('slowedNote') : excuseFor(stakes, this.#say);
    this.#announce(caveat ? `${playing} ${caveat}` : playing);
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

  /** `best` is this browser's best score with the run's options, this one included. */
  ended(best: number): void {
    const result = this.#run.result();
    const { stakes, rival, isAssisted: assisted } = this.#session;
    const [ranked, challenged] = [stakes.pass, rival].map((stake) => !!stake && !assisted);
    this.#host.lifecycle.send(result.won ? 'win' : 'lose');
    const medal = medalOf(this.#run);
    this.#host.events.emit('game-over', { ...result, best, ranked, challenged, assisted, medal });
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
