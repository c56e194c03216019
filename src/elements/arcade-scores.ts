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
 * @csspart caption - All that stands above its rows.
 * @csspart title - The board's title, or "High scores".
 * @csspart times - When the board opens, closes or begins a new day.
 * @csspart live - The lamp of a live table.
 * @csspart row - Each row of scores.
 * @csspart own - The reader's own row.
 * @csspart gap - Stands for the rows between the top and the reader's neighbours.
 * @csspart rank - A row's rank.
 * @csspart name - A row's name.
 * @csspart score - A row's score.
 * @csspart time - The length of a row's run.
 * @csspart message - What shows while it loads, when it is empty and when it fails.
 * @csspart viewer - Holds the run being watched or challenged.
 * @csspart button - Every button. Each also has one of `watch`, `challenge`, `close` and `retry`.
 *
 * @cssprop --arcade-accent - The top three ranks, the reader's row, and main buttons.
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
   * All time, or the board's present day or week.
   * @attr
   */
  declare period: Setting<'all' | 'day' | 'week'>;
  /**
   * How many rows, from 1 to 100.
   * @attr
   */
  declare limit: Setting<number>;
  /**
   * Keeps the table up to date while it is in view.
   * @attr
   */
  declare live: Setting<boolean>;
  /**
   * Who is reading, signed by the host, so that their row is marked. Without it, a game on the same board lends its own.
   * @attr
   */
  declare playerToken: Setting<string>;
  /**
   * `off` neither reads nor keeps anything in the browser, so an anonymous reader's row is not marked.
   * @attr
   */
  declare storage: Setting<'on' | 'off'>;

  #scoreboard?: Scoreboard;
  #failed = false;

  /** Fetches the scores again. Resolves once they, or an error, are on show. */
  async refresh(): Promise<void> {
    await this.#load();
    await this.#scoreboard?.refresh();
    await this.updateComplete;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    void this.#load();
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

  async #load(): Promise<void> {
    try {
      const [{ Scoreboard }] = await Promise.all([
        import('../scores/board/scoreboard.js'),
        this.language.load('menus'),
      ]);
      if (this.isConnected)
        this.#scoreboard ??= new Scoreboard(this.elementHost(), () => this.requestUpdate());
    } catch {
      this.#failed = true;
    }
    this.requestUpdate();
  }
}

ArcadeScores.define({
  tag: 'arcade-scores',
  settings: {
    server: ANY_TEXT,
    board: ANY_TEXT,
    period: { default: 'all', choices: ['all', 'day', 'week'] },
    limit: { default: 10, min: 1, max: 100 },
    live: { default: false },
    playerToken: ANY_TEXT,
    storage: ON_OR_OFF,
  },
});

declare global {
  interface HTMLElementTagNameMap {
    'arcade-scores': ArcadeScores;
  }
}
