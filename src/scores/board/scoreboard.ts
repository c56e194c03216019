import type { TemplateResult } from 'lit';
import { DAY_MS, utcDate } from '../../core/dates.js';
import { minutesAndSeconds } from '../../core/duration.js';
import type { ElementHost } from '../../contract/host.js';
import type { Say } from '../../contract/words.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { icon, PLAY_ICON } from '../../dom/icon.js';
import { reviveTranslatedText } from '../../dom/translated-text.js';
import { windowOf } from '../../dom/window-of.js';
import { directionOf } from '../../strings/direction.js';
import { results } from '../../strings/en.js';
import { scoreboard, scoreTable } from '../../strings/menus/en.js';
import { sayFrom } from '../../strings/say.js';
import { boardPath, request, RequestError, serverUrl } from '../client.js';
import type { Row, ScorePage } from '../protocol.js';
import { tableNote } from '../table-note.js';
import { styles } from './styles.js';
import { Viewer } from './viewer.js';

const PERIOD_WORDS: Record<string, string> = { all: 'allTime', day: 'today', week: 'thisWeek' };
/** Allows for a clock that is a little ahead of the server's. */
const PAST_MIDNIGHT_MS = 2000;

/** All of `<arcade-scores>` but its attributes. */
export class Scoreboard {
  readonly #host: ElementHost;
  readonly #say: Say;
  readonly #redraw: () => void;
  readonly #viewer: Viewer;
  readonly #life = new AbortController();
  /** What the rows are of, or are being fetched for. */
  #query = '';
  /** The same, but for the day. */
  #place = '';
  #fetching?: Promise<ScorePage>;
  #rows?: Row[];
  #failure?: RequestError;
  #midnight?: ReturnType<typeof setTimeout>;

  constructor(host: ElementHost, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    this.#say = sayFrom(host.word, { ...results, ...scoreTable, ...scoreboard });
    this.#viewer = new Viewer(host, this.#say, redraw);
    adoptStyles(host, styles);
    const onSubmit = ({ detail }: WindowEventMap['game-submit']): unknown =>
      detail.board === this.#board() && this.refresh();
    const ownWindow = windowOf(host.element);
    // As it is captured, in case the page stops it on its way up.
    for (const each of [window, ownWindow])
      each.addEventListener('game-submit', onSubmit, { capture: true, signal: this.#life.signal });
    // Timers stand still while a device sleeps.
    ownWindow.document.addEventListener('visibilitychange', redraw, { signal: this.#life.signal });
  }

  async refresh(): Promise<void> {
    if (this.#query !== this.#wantedQuery()) {
      this.#rows = undefined;
      // Midnight mustn't end a run that is being played there.
      if (this.#place !== this.#wantedPlace()) this.#viewer.close();
    }
    this.#place = this.#wantedPlace();
    this.#query = this.#wantedQuery();
    this.#failure = undefined;
    clearTimeout(this.#midnight);
    if (this.#host.setting('period') !== 'all')
      this.#midnight = setTimeout(
        () => void this.refresh(),
        DAY_MS - ((Date.now() - PAST_MIDNIGHT_MS) % DAY_MS),
      );
    const fetching = (this.#fetching = this.#fetch());
    this.#redraw();
    const answer = await fetching.catch((error: RequestError) => error);
    if (fetching !== this.#fetching) return;
    // Rows that are already there stay, above the message.
    if (answer instanceof RequestError) this.#failure = answer;
    else this.#rows = answer.scores;
    this.#redraw();
  }

  render(language: string): TemplateResult {
    const { html } = this.#host.lit;
    const say = this.#say;
    if (this.#query !== this.#wantedQuery()) void this.refresh();
    reviveTranslatedText(this.#host.root);
    const rows = this.#rows;
    const message = tableNote(rows, !!this.#failure);
    return html`<div class="frame" dir=${directionOf(language)}>
      ${this.#viewer.render()}
      <table part="table" aria-busy=${message === 'loading'}>
        <caption part="caption">
          <b>${say('highScores')}</b
          ><span>${say(PERIOD_WORDS[String(this.#host.setting('period'))])}</span>
        </caption>
        ${rows?.length ? this.#body(rows) : ''}
      </table>
      <div class="message ${message}" part="message" role="status">
        ${message ? html`<p>${say(message)}</p>` : ''}
        ${this.#failure?.status === 404 || this.#failure?.code === 'unset' ? html`<p lang="en" dir="ltr">${this.#failure.message}</p>` : ''}
        ${this.#failure ? html`<button type="button" part="button retry" @click=${() => this.refresh()}>${say('retry')}</button>` : ''}
      </div>
    </div>`;
  }

  dispose(): void {
    this.#life.abort();
    clearTimeout(this.#midnight);
    this.#fetching = undefined;
  }

  #body(rows: Row[]): TemplateResult {
    const { html } = this.#host.lit;
    const say = this.#say;
    const heading = (word: string): TemplateResult => html`<th scope="col"><span>${say(word)}</span></th>`;
    const line = (row: Row): TemplateResult =>
      html`<tr part="row" translate="no" aria-current=${this.#viewer.run === row.run}>
        <td part="rank"><span>${row.rank}</span></td>
        <th scope="row" part="name"><bdi>${row.name}</bdi></th>
        <td part="time">${minutesAndSeconds(row.ticks)}</td>
        <td part="score">${row.score}</td>
        <td>
          <button
            type="button"
            part="button watch"
            title=${say('watchName', { name: row.name })}
            aria-label=${say('watchName', { name: row.name })}
            @click=${({ currentTarget }: Event) => this.#viewer.open(this.#server(), row, currentTarget as HTMLElement)}
          >
            ${icon({ html }, PLAY_ICON)}
          </button>
        </td>
      </tr>`;
    return html`<thead>
        <tr>
          ${['rank', 'name', 'time', 'score', 'replay'].map(heading)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>`;
  }

  #server(): string {
    return serverUrl(String(this.#host.setting('server')));
  }

  #board(): string {
    return String(this.#host.setting('board')).toLowerCase();
  }

  #wantedQuery(): string {
    const day = this.#host.setting('period') === 'all' ? '' : utcDate(Date.now() - PAST_MIDNIGHT_MS);
    return day + this.#wantedPlace();
  }

  #wantedPlace(): string {
    return JSON.stringify(['server', 'board', 'period', 'limit'].map(this.#host.setting));
  }

  async #fetch(): Promise<ScorePage> {
    const { setting, isSet } = this.#host;
    const missing = ['server', 'board'].find((name) => !isSet(name));
    if (missing) throw new RequestError(0, 'unset', `<arcade-scores> needs a "${missing}" attribute.`);
    const page = await request<ScorePage>(
      this.#server(),
      `${boardPath(this.#board())}/scores?period=${setting('period')}&limit=${setting('limit')}`,
    );
    if (!Array.isArray(page.scores)) throw new RequestError(0, 'unreachable', 'The answer has no scores.');
    return page;
  }
}
