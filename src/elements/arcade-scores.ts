import { css, html, type TemplateResult } from 'lit';
import type { Scoreboard } from '../scores/board/scoreboard.js';
import { ArcadeElement, type Setting } from './arcade-element.js';
import { ANY_TEXT, ON_OR_OFF } from './settings.js';

/**
 * One board of a score server, as a table. It refreshes when a game on the page submits to that board.
 *
 * @tag arcade-scores
 *
 * @csspart table - The table.
 * @csspart caption - Its title.
 * @csspart row - Each row of scores.
 * @csspart rank - A row's rank.
 * @csspart name - A row's name.
 * @csspart score - A row's score.
 * @csspart time - The length of a row's run.
 * @csspart message - What shows while it loads, when it is empty and when it fails.
 * @csspart viewer - Holds the run being watched or challenged.
 * @csspart button - Every button. Each also has one of `watch`, `challenge`, `close` and `retry`.
 *
 * @cssprop --arcade-accent - The top three ranks, and main buttons.
 * @cssprop --arcade-accent-text - Text on the accent colour.
 * @cssprop --arcade-background - Behind the table. By default the page shows through.
 * @cssprop --arcade-text - All other text. By default it is the page's.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The corners of the frame and the buttons.
 */
export class ArcadeScores extends ArcadeElement<'arcade-scores'> {
  /** @internal */
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /**
   * The score server's URL.
   * @attr
   */
  declare server: Setting<string>;
  /**
   * A board on it, such as a game's tag name.
   * @attr
   */
  declare board: Setting<string>;
  /**
   * All time, or the present UTC day or week.
   * @attr
   */
  declare period: Setting<'all' | 'day' | 'week'>;
  /**
   * How many rows, from 1 to 100.
   * @attr
   */
  declare limit: Setting<number>;
  /**
   * `off` keeps nothing in the browser when a run is watched or challenged.
   * @attr
   */
  declare storage: Setting<'on' | 'off'>;

  #scoreboard?: Scoreboard;
  #failed = false;

  /** Fetches the scores again. Resolves once they, or an error, are on show. */
  async refresh(): Promise<void> {
    try {
      const [{ Scoreboard }] = await Promise.all([
        import('../scores/board/scoreboard.js'),
        this.language.load('menus'),
      ]);
      if (this.isConnected)
        await (this.#scoreboard ??= new Scoreboard(this.elementHost(), () => this.requestUpdate())).refresh();
    } catch {
      this.#failed = true;
      this.requestUpdate();
    }
    await this.updateComplete;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    void this.refresh();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scoreboard?.dispose();
    this.#scoreboard = undefined;
    this.requestUpdate();
  }

  /** @internal */
  protected override settingsChanged(): void {
    this.requestUpdate();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return (
      this.#scoreboard?.render(this.language.code) ??
      html`<p part="message">
        <span .textContent=${this.word(this.#failed ? 'loadFailed' : 'loading')}></span>
        <button type="button" part="button retry" ?hidden=${!this.#failed} @click=${this.refresh}>
          ${this.word('retry')}
        </button>
      </p>`
    );
  }
}

ArcadeScores.define({
  tag: 'arcade-scores',
  settings: {
    server: ANY_TEXT,
    board: ANY_TEXT,
    period: { default: 'all', choices: ['all', 'day', 'week'] },
    limit: { default: 10, min: 1, max: 100 },
    storage: ON_OR_OFF,
  },
});

declare global {
  interface HTMLElementTagNameMap {
    'arcade-scores': ArcadeScores;
  }
}
