import { TICKS_PER_SECOND } from '../../core/rules.js';
import type { Ending } from '../ending.js';
import type { Session } from '../session.js';
import { button, ICONS } from './buttons.js';
import type { EndingView, RunContext, Screen, ViewParts } from './model.js';
import { waitingScreen } from './screens.js';

/** A run's first moments have enough to do, and hardly any run ends in them. */
const FETCH_AT_TICK = 2 * TICKS_PER_SECOND;

/** Fetches the ending's screen while a person plays, and stands in for it until it has come. */
export class EndingLoader {
  readonly #parts: ViewParts;
  #view?: EndingView;
  #isLoading = false;
  /** A file that failed is asked for once more, when the run ends. */
  #askedFor?: Session | Ending;

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  prepareFor(session: Session | null): void {
    if (session?.player.kind !== 'person' || session.finished) return;
    if (session.paused || session.run.state.tick >= FETCH_AT_TICK) this.#loadOnceFor(session);
  }

  screen(view: RunContext, ending: Ending): Screen {
    this.#loadOnceFor(ending);
    if (this.#view) return this.#view.screen(view, ending);
    return this.#isLoading ? waitingScreen(view) : this.#failure(view, ending);
  }

  #loadOnceFor(asker: Session | Ending): void {
    if (this.#view || this.#isLoading || asker === this.#askedFor) return;
    this.#askedFor = asker;
    this.#isLoading = true;
    void import('../ending-view/ending-view.js')
      .then(
        ({ createEndingView }) => (this.#view = createEndingView(this.#parts)),
        () => {},
      )
      .then(() => {
        this.#isLoading = false;
        this.#parts.actions.refresh();
      });
  }

  #failure(view: RunContext, ending: Ending): Screen {
    const { html, say, actions, session } = view;
    const retry = (): void => {
      this.#askedFor = undefined;
      actions.refresh();
    };
    return {
      name: 'failure',
      heading: ending.headline,
      body: html`<p class="news">
        <b>${say('sayScore', { score: session.run.state.score })}</b>${say('loadFailed')}
      </p>`,
      buttons: [
        button(view, 'playAgain', ICONS.play, actions.play, 'primary'),
        button(view, 'retry', ICONS.restart, retry),
      ],
    };
  }
}
