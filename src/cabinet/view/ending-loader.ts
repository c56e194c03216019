import { TICKS_PER_SECOND } from '../../core/rules.js';
import type { Ending } from '../ending.js';
import type { Session } from '../session.js';
import { button, ICONS } from './buttons.js';
import type { EndingView, RunContext, Screen, ViewParts } from './model.js';
import { waitingScreen } from './screens.js';

/** A run's first moments have enough to do, and hardly any run ends in them. */
const FETCH_AT_TICK = 2 * TICKS_PER_SECOND;

/** Fetches the ending's screen and the code that sends a run while a person plays, and stands in until they have come. */
export class EndingLoader {
  readonly #parts: ViewParts;
  readonly #announce: (text: string) => void;
  /** Endings that came before their file did. */
  readonly #waiting: Ending[] = [];
  #view?: EndingView;
  #isLoading = false;
  /** A file that failed is asked for once more, when the run ends. */
  #askedFor?: Session | Ending;

  constructor(parts: ViewParts, announce: (text: string) => void) {
    this.#parts = parts;
    this.#announce = announce;
  }

  prepareFor(session: Session | null): void {
    if (session?.player.kind !== 'person' || session.finished) return;
    if (session.paused || session.run.state.tick >= FETCH_AT_TICK) this.#loadOnceFor(session, session);
  }

  receive(ending: Ending): void {
    this.#loadOnceFor(ending, ending.session);
    if (this.#view) this.#announce(this.#view.receive(ending));
    else this.#waiting.push(ending);
  }

  screen(view: RunContext, ending: Ending): Screen {
    this.#loadOnceFor(ending, ending.session);
    if (this.#view && this.#isReadyFor(ending.session)) return this.#view.screen(view, ending);
    return this.#isLoading ? waitingScreen(view) : this.#failure(view);
  }

  #isReadyFor({ stakes: { ranking } }: Session): boolean {
    return !!this.#view && (!ranking || !!ranking.runs);
  }

  #loadOnceFor(asker: Session | Ending, session: Session): void {
    if (this.#isReadyFor(session) || this.#isLoading || asker === this.#askedFor) return;
    const { host, actions } = this.#parts;
    this.#askedFor = asker;
    this.#isLoading = true;
    void Promise.allSettled([
      Promise.all([import('../ending-view/ending-view.js'), host.words.load('menus')]).then(([file]) => {
        this.#view ??= file.createEndingView(this.#parts, this.#announce);
        for (const ending of this.#waiting.splice(0)) {
          const summary = this.#view.receive(ending);
          if (host.lifecycle.isIn('won', 'over')) this.#announce(summary);
        }
      }),
      session.stakes.ranking?.withRuns(),
    ]).then(() => {
      this.#isLoading = false;
      actions.refresh();
    });
  }

  #failure(view: RunContext): Screen {
    const { html, say, actions, session } = view;
    const { outcome, score } = session.run.state;
    const retry = (): void => {
      this.#askedFor = undefined;
      actions.refresh();
    };
    return {
      name: 'failure',
      heading: say(outcome ?? 'runEnded'),
      body: html`<p class="news" role="alert"><b>${say('sayScore', { score })}</b>${say('loadFailed')}</p>`,
      buttons: [
        button(view, 'playAgain', ICONS.play, actions.play, 'primary'),
        button(view, 'retry', ICONS.restart, retry),
      ],
    };
  }
}
