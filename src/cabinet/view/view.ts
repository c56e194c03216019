import type { Overlay } from '../../contract/cartridge.js';
import { TICKS_PER_SECOND } from '../../core/rules.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { reviveTranslatedText } from '../../dom/translated-text.js';
import { windowOf } from '../../dom/window-of.js';
import { StrayPresses } from '../controls/stray-presses.js';
import type { Session } from '../session.js';
import { partFor } from './buttons.js';
import { EndingLoader } from './ending-loader.js';
import { frame } from './frame.js';
import { frameStyles } from './frame-styles.js';
import type { Model, ReplayViews, Screen, ViewContext, ViewParts } from './model.js';
import { Pages } from './pages.js';
import { type Readings, readingsOf, sameReadings } from './readings.js';
import { ScreenFocus } from './screen-focus.js';
import { screenStyles } from './screen-styles.js';
import { pauseScreen, waitingScreen } from './screens.js';

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

/** Demos come and go behind a page that is open over the poster. */
const unlessDemo = (session: Session | null): Session | null =>
  session?.player.kind === 'demo' ? null : session;

/** The cabinet's DOM, and where the focus is in it. */
export class View {
  readonly container = document.createElement('div');
  /** Holds the focus during play. */
  readonly field: HTMLElement;
  readonly picture: HTMLElement;
  readonly pages: Pages;
  readonly endings: EndingLoader;
  readonly focus: ScreenFocus;
  readonly strays = new StrayPresses();
  /** The focus may pass through nowhere while screens change, which isn't the reader leaving. */
  isRendering = false;
  /** Goes up whenever one screen gives way to another, or to none. */
  screenCount = 0;
  replayViews?: ReplayViews;
  readonly #parts: ViewParts;
  #model: Model;
  #screen: Screen | null = null;
  #mayFocusScreens = true;
  #shown: Readings | null = null;
  #countdown?: ReturnType<typeof setTimeout>;

  constructor(parts: ViewParts) {
    const { host, cartridge, preferences } = parts;
    const { muted, comforts } = preferences;
    this.#parts = parts;
    this.#model = { session: null, ending: null, waiting: false, muted, comforts, device: 'keyboard' };
    this.pages = new Pages(parts);
    this.endings = new EndingLoader(parts, (text) => this.announce(text));
    this.focus = new ScreenFocus(host.root, this.container);
    for (const styles of [frameStyles, screenStyles, cartridge.styles]) if (styles) adoptStyles(host, styles);
    host.root.getElementById('cabinet')?.append(this.container);
    this.#render();
    this.field = this.#find('.field') as HTMLElement;
    this.picture = this.#find('.picture') as HTMLElement;
  }

  /** The game's own DOM, while a person is playing. */
  get overlay(): Overlay | undefined {
    return this.#model.session?.isUnderWay ? this.#model.session.overlay : undefined;
  }

  get showsReplay(): boolean {
    return this.#model.session?.player.kind === 'replay';
  }

  get showsEnding(): boolean {
    return !!this.#screen?.isSheet;
  }

  show(model: Model): void {
    const session = unlessDemo(model.session);
    if (
      session !== unlessDemo(this.#model.session) ||
      session?.isUnderWay ||
      model.waiting ||
      model.ending !== this.#model.ending
    )
      this.pages.close();
    this.#model = model;
    this.endings.prepareFor(session);
    this.#render();
  }

  /** Draws the HUD again if the run has moved on from what it shows. */
  follow(): void {
    const readings = this.#read();
    this.endings.prepareFor(this.#model.session);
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
    const session = this.#model.session;
    if (!session || session.finished || session.player.kind === 'demo') return false;
    if (session.paused) this.#parts.actions.resume();
    else this.#parts.actions.pause();
    return true;
  }

  /** Goes back or on a little in a replay. Returns whether there is one. */
  skip(direction: 1 | -1): boolean {
    const session = this.#model.session;
    if (session?.player.kind !== 'replay') return false;
    this.#parts.actions.seek(session.position + direction * SKIP_TICKS);
    return true;
  }

  /** Closes a page, or pauses. Returns whether it did either. */
  goBack(): boolean {
    if (!this.pages.current) return !!this.#model.session?.isUnderWay && this.togglePause();
    this.#closePage();
    return true;
  }

  dispose(): void {
    clearTimeout(this.#countdown);
    this.container.remove();
  }

  #find(selector: string): HTMLElement | null {
    return this.container.querySelector(selector);
  }

  #read(): Readings | null {
    const { session } = this.#model;
    return session && readingsOf(session, this.#parts.cartridge, this.#parts.vocabulary.say);
  }

  #closePage(): void {
    const { host, actions } = this.#parts;
    const hadFocus = host.hasFocus();
    this.pages.close();
    actions.refresh();
    const first = this.pages.first === 'ownScores' ? 'highScores' : this.pages.first;
    if (hadFocus && first)
      host.root.querySelector<HTMLElement>(`[part~=${partFor(first)}]`)?.focus({ preventScroll: true });
  }

  #screenFor(view: ViewContext): Screen | null {
    const session = unlessDemo(view.session);
    if (session && view.waiting) return waitingScreen(view);
    if (this.pages.current) return this.pages.screen(view);
    if (!session || session.isUnderWay) return null;
    const run = { ...view, session };
    if (session.player.kind === 'replay') return this.replayViews?.screen(run) ?? null;
    return view.ending ? this.endings.screen(run, view.ending) : pauseScreen(run);
  }

  #render(): void {
    const { host, cartridge, vocabulary, own } = this.#parts;
    const { element, lit, root } = host;
    const { ownerDocument: document } = element;
    const kit = { html: lit.html, say: vocabulary.say, own };
    const view: ViewContext = {
      ...this.#parts,
      ...this.#model,
      ...kit,
      letter: (text) => cartridge.lettering?.(String(text), kit) ?? text,
      openPage: (page) => this.pages.open(page),
      closePage: () => this.#closePage(),
    };
    const screen = this.#screenFor(view);
    const isNew = screen?.name !== this.#screen?.name;
    const holdsFocus = (): boolean =>
      this.container.contains(root.activeElement) || element.matches(':has(> :focus-within)');
    // The poster's button has the focus, or nothing has, since Safari gives a button none on a click.
    const comesFromPoster =
      !this.#screen && !!this.pages.current && (host.hasFocus() || document.activeElement === document.body);
    const hadFocus = holdsFocus() || comesFromPoster;
    this.#shown = this.#read();

    this.isRendering = true;
    reviveTranslatedText(this.container);
    lit.render(
      frame(view, { screen, overlay: this.overlay, readings: this.#shown, replayViews: this.replayViews }),
      this.container,
    );
    if (hadFocus && (view.session || screen)) {
      const primary = isNew && this.#mayFocusScreens && document.hasFocus() ? this.#find('.primary') : null;
      if (primary) primary.focus({ preventScroll: true });
      else if (!holdsFocus()) this.focusField();
      if (root.activeElement === this.field) this.overlay?.focus();
    }
    this.isRendering = false;
    if (isNew) this.#noteChangeTo(screen);
    this.#screen = screen;
    clearTimeout(this.#countdown);
    if (screen?.staleInMs) this.#countdown = setTimeout(() => this.#render(), screen.staleInMs);
  }

  #noteChangeTo(screen: Screen | null): void {
    const { session } = this.#model;
    const now = windowOf(this.container).performance.now();
    this.screenCount++;
    if (screen && !this.#screen && session?.player.kind === 'person')
      this.strays.afterPlay(now, !!session.run.state.outcome);
    else if (screen?.isSheet && this.#screen?.name === 'pause') this.strays.afterChoice(now);
    // The ending's file may have come a moment after the run's last press.
    else if (!screen?.isSheet || this.#screen?.name !== 'waiting') this.strays.forget();
  }
}
