import type { TemplateResult } from 'lit';
import { EVENT_TYPES } from '../../core/event-types.js';
import type { ElementHost, GameMethods } from '../../contract/host.js';
import type { Say } from '../../contract/words.js';
import { GUEST_ADDRESS } from '../../dom/guest-address.js';
import { request } from '../client.js';
import type { PublicRun, Row } from '../protocol.js';
import { focusRun } from './row-focus.js';

type GameElement = HTMLElement & GameMethods & { challenge?: string | null };

interface Showing {
  row: Row;
  /** Why there is no game. */
  word?: string;
  /** The server's own page for the run. */
  link?: string;
  game?: GameElement;
  replay?: string;
}

/** One row's run, to watch or to challenge, above the table. */
export class Viewer {
  readonly #host: ElementHost;
  readonly #say: Say;
  readonly #redraw: () => void;
  #showing?: Showing;

  constructor(host: ElementHost, say: Say, redraw: () => void) {
    this.#host = host;
    this.#say = say;
    this.#redraw = redraw;
  }

  get run(): string | undefined {
    return this.#showing?.row.run;
  }

  async open(server: string, row: Row): Promise<void> {
    const showing: Showing = (this.#showing = { row, word: 'loading' });
    const id = encodeURIComponent(row.run);
    this.#redraw();
    const run = await request<PublicRun>(server, `runs/${id}`).catch(() => {});
    if (showing !== this.#showing) return;
    showing.word = !run ? 'boardFailed' : run.replay ? undefined : 'withheld';
    if (run?.replay) {
      showing.replay = run.replay;
      showing.link = `${server}watch/${id}`;
      showing.game = this.#gameFor(run.game, `${showing.link}?challenge`);
    }
    await this.#begin(showing, 'replay');
  }

  close(): void {
    this.#showing = undefined;
  }

  render(): TemplateResult | '' {
    const showing = this.#showing;
    if (!showing) return '';
    const { html } = this.#host.lit;
    const say = this.#say;
    const { row, word, link, game } = showing;
    const close = (): void => {
      this.close();
      this.#redraw();
      focusRun(this.#host.root, row.run);
    };
    const [next, part] = game?.challenge
      ? (['replay', 'watch'] as const)
      : (['challenge', 'challenge'] as const);
    return html`<div
      class="viewer"
      part="viewer"
      role="group"
      tabindex="-1"
      aria-label=${say('watchName', { name: row.name })}
    >
      ${game} ${word ? html`<p role="status">${say(word)}</p>` : ''}
      <div class="bar">
        <span translate="no"><bdi>${row.name}</bdi> <b>${row.score}</b></span>
        ${link && !game ? html`<a class="main" part="button watch" href=${link} target="_blank" rel="noopener">${say('watch')}</a>` : ''}
        ${game ? html`<button type="button" class="main" part="button ${part}" @click=${() => this.#begin(showing, next)}>${say(part)}</button>` : ''}
        <button type="button" part="button close" @click=${close}>${say('close')}</button>
      </div>
    </div>`;
  }

  #gameFor(tag: string, address: string): GameElement | undefined {
    const definition = customElements.get(tag) as { observedAttributes?: string[] } | undefined;
    if (!definition?.observedAttributes?.includes('challenge')) return undefined;
    const game = document.createElement(tag) as GameElement;
    // These runs aren't the host's game, so its listeners mustn't reward them.
    for (const type of EVENT_TYPES) game.addEventListener(type, (event) => event.stopPropagation());
    return Object.assign(game, {
      [GUEST_ADDRESS]: address,
      storage: this.#host.setting('storage'),
      strings: this.#host.element.strings,
    });
  }

  async #begin({ game, replay }: Showing, mode: 'replay' | 'challenge'): Promise<void> {
    if (game) Object.assign(game, { replay: null, challenge: null, [mode]: replay });
    this.#redraw();
    await this.#host.element.updateComplete;
    if (game) await game.start();
    else this.#host.root.querySelector<HTMLElement>('.viewer')?.focus();
  }
}
