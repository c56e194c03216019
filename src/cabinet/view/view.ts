import type { Cartridge, Overlay } from '../../contract/cartridge.js';
import type { Host } from '../../contract/host.js';
import type { Say } from '../../contract/words.js';
import { TICKS_PER_SECOND } from '../../core/rules.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import type { Actions } from '../actions.js';
import { frame } from './frame.js';
import { frameStyles } from './frame-styles.js';
import type { Model, Page, Screen, ViewContext } from './model.js';
import { PAGES } from './pages.js';
import { type Readings, readingsOf, sameReadings } from './readings.js';
import { screenStyles } from './screen-styles.js';
import { endingScreen, pauseScreen, replayScreen, waitingScreen } from './screens.js';

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

/** The cabinet's DOM, and where the focus is in it. */
export class View {
  readonly container = document.createElement('div');
  /** Holds the focus during play. */
  readonly field: HTMLElement;
  readonly picture: HTMLElement;
  /** The focus may pass through nowhere while screens change, which isn't the reader leaving. */
  isRendering = false;
  readonly #host: Host;
  readonly #cartridge: Cartridge;
  readonly #say: Say;
  readonly #actions: Actions;
  #model: Model | null = null;
  #page: Page | null = null;
  #screenName: string | undefined;
  #mayFocusScreens = true;
  #shown: Readings | null = null;

  constructor(host: Host, cartridge: Cartridge, say: Say, actions: Actions) {
    this.#host = host;
    this.#cartridge = cartridge;
    this.#say = say;
    this.#actions = actions;
    for (const styles of [frameStyles, screenStyles, cartridge.styles]) if (styles) adoptStyles(host, styles);
    host.root.getElementById('cabinet')?.append(this.container);
    this.#render();
    this.field = this.#find('.field') as HTMLElement;
    this.picture = this.#find('.picture') as HTMLElement;
  }

  /** The game's own DOM, while a person is playing. */
  get overlay(): Overlay | undefined {
    return this.#model?.session.isUnderWay ? this.#model.session.overlay : undefined;
  }

  get showsReplay(): boolean {
    return this.#model?.session.player.kind === 'replay';
  }

  show(model: Model | null): void {
    if (model?.session !== this.#model?.session || model?.session.isUnderWay) this.#page = null;
    this.#model = model;
    this.#render();
  }

  /** Draws the HUD again if the run has moved on from what it shows. */
  follow(): void {
    const readings = this.#read();
    if (readings && this.#shown && !sameReadings(readings, this.#shown)) this.#render();
  }

  announce(text: string): void {
    const region = this.#find('[role=status]');
    // The same words twice would be no change, and so go unspoken.
    if (region) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }

  focusField(): void {
    this.field.focus({ preventScroll: true });
  }

  /** For a pause that the reader didn't ask for: a focused Resume button would catch the Space that scrolls the page. */
  withoutFocusing(change: () => void): void {
    this.#mayFocusScreens = false;
    change();
    this.#mayFocusScreens = true;
  }

  /** Returns whether there was anything to pause or resume. */
  togglePause(): boolean {
    const session = this.#model?.session;
    if (!session || session.finished) return false;
    if (session.paused) this.#actions.resume();
    else this.#actions.pause();
    return true;
  }

  /** Goes back or on a little in a replay. Returns whether there is one. */
  skip(direction: 1 | -1): boolean {
    const session = this.#model?.session;
    if (session?.player.kind !== 'replay') return false;
    this.#actions.seek(session.position + direction * SKIP_TICKS);
    return true;
  }

  /** Closes a page, or pauses. Returns whether it did either. */
  goBack(): boolean {
    if (!this.#page) return !!this.#model?.session.isUnderWay && this.togglePause();
    this.#openPage(null);
    return true;
  }

  moveFocus(step: 1 | -1): void {
    const buttons = [...this.container.querySelectorAll<HTMLElement>('.screen button, .tool')];
    const at = buttons.indexOf(this.#host.root.activeElement as HTMLElement);
    const next = at < 0 ? (this.#find('.primary') ?? buttons[0]) : buttons.at((at + step) % buttons.length);
    next?.focus({ preventScroll: !next.closest('.page'), focusVisible: true });
  }

  pressFocused(): void {
    const focused = this.#host.root.activeElement;
    (focused instanceof HTMLButtonElement ? focused : this.#find('.primary, [part~=pause]'))?.click();
  }

  dispose(): void {
    this.container.remove();
  }

  #find(selector: string): HTMLElement | null {
    return this.container.querySelector(selector);
  }

  #read(): Readings | null {
    return this.#model && readingsOf(this.#model.session, this.#cartridge, this.#say);
  }

  #openPage(page: Page | null): void {
    this.#page = page;
    if (page === 'scores') void this.#model?.session.stakes.ranking?.fetchLeaders();
    this.#render();
  }

  #screen(view: ViewContext): Screen | null {
    const { session, ending } = view;
    if (view.waiting) return waitingScreen(view);
    if (session.isUnderWay || session.player.kind === 'demo') return null;
    if (session.player.kind === 'replay') return replayScreen(view);
    if (this.#page) return PAGES[this.#page](view);
    return ending ? endingScreen(view, ending) : pauseScreen(view);
  }

  #render(): void {
    const { element, lit, root } = this.#host;
    const view: ViewContext | null = this.#model && {
      ...this.#model,
      ...{ element, html: lit.html, say: this.#say, cartridge: this.#cartridge, actions: this.#actions },
      letter: (text) => this.#cartridge.lettering?.(String(text), { html: lit.html, say: this.#say }) ?? text,
      openPage: (page) => this.#openPage(page),
    };
    const screen = view && this.#screen(view);
    const hadFocus = this.container.contains(root.activeElement) || element.matches(':has(> :focus-within)');
    this.#shown = this.#read();

    this.isRendering = true;
    const contents = {
      hint: !!this.#shown?.hint,
      banner: this.#shown?.banner ?? '',
      screen,
      overlay: this.overlay,
      showsReadouts: this.#host.setting('hud') !== 'off',
    };
    lit.render(frame({ html: lit.html, say: this.#say }, view, contents), this.container);
    if (view && hadFocus) {
      const opened = screen?.name !== this.#screenName && this.#mayFocusScreens && document.hasFocus();
      if (screen && opened) this.#find('.primary')?.focus({ preventScroll: true });
      else if (!this.#host.hasFocus()) this.focusField();
      if (root.activeElement === this.field) this.overlay?.focus();
    }
    this.isRendering = false;
    this.#screenName = screen?.name;
  }
}
