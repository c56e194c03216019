// What a contest adds to the poster. It loads apart from the cabinet, and only with `ranked-only` or `player-token`.
import type { Host } from '../contract/host.js';
import type { Styles } from '../contract/lit.js';
import type { Refusal } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import { adoptStyles } from '../dom/adopt-styles.js';
import { windowOf } from '../dom/window-of.js';
import { explain } from '../scores/explain.js';
import { ownObstacle } from '../scores/obstacles.js';
import { StatusWatch } from '../scores/status-watch.js';
import { setWatcher } from '../scores/watcher.js';
import { Shelf } from '../storage/shelf.js';
import { contest } from '../strings/menus/en.js';
import { sayFrom } from '../strings/say.js';
import { comfortsFrom, FULL_SPEED, PREFERENCES_EVENT } from './comforts.js';
import { prizeStyles, prizeView } from './prize.js';

const styles: Styles = (css) => css`
  /* It can still be pressed, since the reason may have passed. */
  .barred .poster .primary {
    background: var(--_b);
    box-shadow: 0 0 0 1.5px inset;
    color: var(--_t);
    font-weight: 400;
  }
  .poster > [part='note'] {
    max-width: 30em;
    text-wrap: balance;
  }
  .poster > .prize {
    flex: none;
  }
  /* The picture makes room, since the words stand higher. */
  .poster:has(.prize) slot > svg {
    height: calc(100% - max(80px, 23%));
  }
  .poster:has(.prize) [part='tagline'],
  #cabinet:has(.veil) + .poster .prize {
    display: none;
  }
  /* The title gives way, where there is no room for everything. */
  @container (height < 300px) {
    .poster:has(.prize) .title {
      display: none;
    }
  }
`;

/** Says why there can be no ranked run, or else what there is to play for, and shows the prize that the player has won. */
class ContestPoster {
  readonly #host: Host;
  readonly #say: Say;
  readonly #shelf: Shelf;
  readonly #watch: StatusWatch;
  /** Set while it follows the board. */
  #life?: AbortController;
  /** All that is on show, to tell a change by. */
  #look = '';

  constructor(host: Host) {
    this.#host = host;
    this.#say = sayFrom(host.word, contest);
    this.#shelf = new Shelf(() => host.setting('storage') !== 'off');
    this.#watch = new StatusWatch(host, () => {
      this.#draw();
      host.refresh();
    });
    setWatcher(host.element, this.#watch);
    for (const sheet of [prizeStyles, styles]) adoptStyles(host, sheet);
    host.element.addController(this);
    void host.words.load('menus');
  }

  hostUpdated(): void {
    const { element, setting } = this.#host;
    if (element.isConnected && (setting('rankedOnly') || setting('playerToken'))) this.#follow();
    else this.hostDisconnected();
    this.#shelf.recalling(() => this.#draw());
  }

  hostConnected(): void {
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.#life?.abort();
    this.#life = undefined;
    this.#watch.stop();
  }

  #follow(): void {
    if (!this.#life) this.#listen();
    this.#watch.follow();
  }

  #listen(): void {
    const ownWindow = windowOf(this.#host.element);
    const { signal } = (this.#life = new AbortController());
    ownWindow.addEventListener('online', () => void this.#watch.ask(), { signal });
    ownWindow.document.addEventListener('visibilitychange', () => this.#watch.follow(), { signal });
    for (const type of [PREFERENCES_EVENT, 'storage']) addEventListener(type, () => this.#draw(), { signal });
  }

  #refusal(): Refusal | undefined {
    const { setting } = this.#host;
    if (!this.#life || setting('replay')) return undefined;
    const { refusal } = this.#watch;
    // Without `ranked-only`, the game goes on when its server doesn't answer.
    if (!setting('rankedOnly')) return refusal?.code === 'unreachable' ? undefined : refusal;
    const { gameSpeed } = comfortsFrom(this.#shelf.read('player'), {});
    return refusal ?? ownObstacle(this.#host, gameSpeed < FULL_SPEED && setting('assists') !== 'off');
  }

  #note(refusal?: Refusal): string {
    const { board, triesLeft, prize } = this.#watch.status;
    const mayYetWin = !prize && (!refusal || ['sign-in', 'board-not-open'].includes(refusal.code));
    const score = mayYetWin && board?.prizeScore;
    return [
      typeof score === 'number' && this.#say('prizeAt', { score }),
      refusal
        ? explain(this.#host, refusal)
        : typeof triesLeft === 'number' && this.#say('triesLeft', { count: triesLeft }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  #draw(): void {
    const host = this.#host;
    const refusal = this.#refusal();
    const { prize } = this.#watch.status;
    const note = this.#note(refusal);
    host.root.querySelector('.stage')?.classList.toggle('barred', !!refusal && !!host.setting('rankedOnly'));
    const look = [note, prize, this.#say('yourPrize')].join('\n');
    if (look === this.#look) return;
    this.#look = look;
    host.note('board', note);
    host.note('prize', prize ? prizeView({ html: host.lit.html, say: this.#say }, prize) : undefined);
  }
}

const posters = new WeakMap<Element, ContestPoster>();

export function follow(host: Host): void {
  const poster = posters.get(host.element) ?? new ContestPoster(host);
  posters.set(host.element, poster);
  poster.hostUpdated();
}
