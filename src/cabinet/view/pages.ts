import type { Ranking } from '../../contract/ranking.js';
import { button, ICONS } from './buttons.js';
import type { Menus, Page, Screen, ViewContext, ViewParts } from './model.js';
import { waitingScreen } from './screens.js';

/** Knows which page is open, and fetches what it needs. */
export class Pages {
  current: Page | null = null;
  /** The page that the player opened first, whose button gets the focus back. */
  first: Page | null = null;
  readonly #parts: ViewParts;
  #menus?: Menus;
  #ranking?: Ranking;
  #loading?: Promise<unknown>;

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  open(page: Page): void {
    if (!this.current) this.first = page;
    this.current = page;
    this.#load(page);
    this.#parts.actions.bringIntoView();
    this.#parts.actions.refresh();
  }

  close(): void {
    this.current = null;
    this.#menus?.close();
  }

  takeKey(event: KeyboardEvent): boolean {
    return !!this.#menus?.takeKey(event);
  }

  screen(view: ViewContext): Screen | null {
    const page = this.current;
    if (!page) return null;
    if (this.#loading) return waitingScreen(view);
    return this.#menus?.screen(page, view, this.#ranking) ?? this.#failure(view, page);
  }

  #load(page: Page): void {
    const { host, actions } = this.#parts;
    const needsRanking = ['highScores', 'ownScores'].includes(page) && !!host.setting('server');
    if (!host.setting('server')) this.#ranking = undefined;
    const menus =
      !this.#menus &&
      Promise.all([import('../menus/menus.js'), host.words.load('menus')]).then(
        ([{ createMenus }]) => (this.#menus ??= createMenus(this.#parts)),
      );
    const ranking =
      needsRanking && !this.#ranking && host.ranking().then((arrived) => (this.#ranking = arrived));
    if (!menus && !ranking) return;
    const loading = (this.#loading = Promise.allSettled([menus, ranking]).then(() => {
      if (this.#loading === loading) this.#loading = undefined;
      actions.refresh();
    }));
  }

  #failure(view: ViewContext, page: Page): Screen {
    return {
      name: 'failure',
      heading: view.say(page === 'ownScores' ? 'highScores' : page),
      body: view.html`<p class="news">${view.say('loadFailed')}</p>`,
      buttons: [
        button(view, 'retry', ICONS.restart, () => this.open(page), 'primary'),
        button(view, 'back', ICONS.back, view.closePage),
      ],
    };
  }
}
