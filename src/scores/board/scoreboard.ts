import type { TemplateResult } from 'lit';
import type { ElementHost } from '../../contract/host.js';
import type { Say } from '../../contract/words.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { reviveTranslatedText } from '../../dom/translated-text.js';
import { directionOf } from '../../strings/direction.js';
import { results } from '../../strings/en.js';
import { scoreboard, scoreTable } from '../../strings/menus/en.js';
import { sayFrom } from '../../strings/say.js';
import type { Row } from '../protocol.js';
import { tableNote } from '../table-note.js';
import { Feed } from './feed.js';
import { glideFrom } from './glide.js';
import { EMPTY_WORDS, formatMoment, localeFor, momentsOf, PERIOD_WORDS, phaseOf } from './moments.js';
import { holdFocus } from './row-focus.js';
import { rowsView } from './rows.js';
import { styles } from './styles.js';
import { Viewer } from './viewer.js';

/** All of `<arcade-scores>` but its attributes. */
export class Scoreboard {
  readonly #host: ElementHost;
  readonly #say: Say;
  readonly #redraw: () => void;
  readonly #viewer: Viewer;
  readonly #feed: Feed;
  /** The last drawing had the server's answer, so the next can move on from it. */
  #hasDrawn = false;

  constructor(host: ElementHost, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    this.#say = sayFrom(host.word, { ...results, ...scoreTable, ...scoreboard });
    this.#viewer = new Viewer(host, this.#say, redraw);
    this.#feed = new Feed(host, () => void this.#showChange());
    adoptStyles(host, styles);
  }

  refresh(): Promise<void> {
    return this.#feed.refresh();
  }

  render(language: string): TemplateResult {
    const { html } = this.#host.lit;
    const say = this.#say;
    this.#feed.follow();
    const { standings, failure, place } = this.#feed;
    if (!standings) this.#viewer.close();
    this.#hasDrawn = !!standings;
    reviveTranslatedText(this.#host.root);
    const message = this.#message();
    const hasFailed = message === 'boardFailed';
    const watch = (row: Row): unknown => this.#viewer.open(place.server, row);
    return html`<div class="frame" dir=${directionOf(language)}>
      ${this.#viewer.render()}
      <table part="table" tabindex="-1" aria-busy=${message === 'loading'}>
        <caption part="caption">
          ${this.#heading()}${this.#times(language)}
        </caption>
        ${standings?.page.scores.length ? rowsView({ html, say, watch, watched: this.#viewer.run }, standings) : ''}
      </table>
      <div class="message ${message}" part="message" role="status">
        ${message ? html`<p>${say(message)}</p>` : ''}
        ${hasFailed && (failure?.status === 404 || failure?.code === 'unset') ? html`<p lang="en" dir="ltr">${failure.message}</p>` : ''}
        ${hasFailed ? html`<button type="button" part="button retry" @click=${() => this.refresh()}>${say('retry')}</button>` : ''}
      </div>
    </div>`;
  }

  dispose(): void {
    this.#feed.dispose();
  }

  async #showChange(): Promise<void> {
    const { root, element } = this.#host;
    const glide = this.#feed.isLive && this.#hasDrawn ? glideFrom(root) : undefined;
    const moveFocus = holdFocus(root);
    this.#redraw();
    await element.updateComplete;
    moveFocus();
    glide?.();
  }

  /** The key of the words under the rows. A live table that has an answer rides out a failure, and only its lamp tells. */
  #message(): string {
    const { standings, failure, isLive } = this.#feed;
    const note = tableNote(standings?.page.scores, !!failure && !(isLive && standings));
    return note === 'noScores' && standings?.board ? EMPTY_WORDS[phaseOf(standings.board, Date.now())] : note;
  }

  #heading(): TemplateResult {
    const { html } = this.#host.lit;
    const say = this.#say;
    const { standings, failure, isLive, period } = this.#feed;
    const board = standings?.board;
    const isOpen = standings && (!board || phaseOf(board, Date.now()) === 'open');
    const lamp = isLive && (failure ? standings && 'reconnecting' : isOpen && 'live');
    return html`<div class="heading">
      <b part="title"><bdi>${board?.title || say('highScores')}</bdi></b>
      <span>${say(PERIOD_WORDS[period])}</span>
      ${lamp ? html`<span class="lamp ${lamp}" part="live">${say(lamp)}</span>` : ''}
    </div>`;
  }

  #times(language: string): TemplateResult | '' {
    const { html } = this.#host.lit;
    const { standings, period } = this.#feed;
    const now = Date.now();
    const locale = localeFor(language || 'en', navigator.languages);
    const lines = (standings?.board ? momentsOf(standings.board, period, now) : []).map(({ word, at }) => {
      const text = this.#say(word, { time: formatMoment(at, locale, now) });
      return html`<time datetime=${new Date(at).toISOString()}>${text}</time>`;
    });
    return lines.length ? html`<div part="times">${lines}</div>` : '';
  }
}
