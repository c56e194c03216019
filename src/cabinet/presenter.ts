import type { OwnArt } from '../contract/own-art.js';
import { windowOf } from '../dom/window-of.js';
import { Speaker } from '../sound/speaker.js';
import { Clock } from './clock.js';
import { FULL_SPEED } from './comforts.js';
import { Controls } from './controls/controls.js';
import type { Mode } from './controls/device-context.js';
import { Display } from './display.js';
import type { Ending } from './ending.js';
import { picturesLoader } from './pictures-loader.js';
import type { Session } from './session.js';
import type { ViewParts } from './view/model.js';
import { View } from './view/view.js';
import { Visibility } from './visibility.js';

/** The clock, picture, sound, screens and controls of one cabinet. It keeps them in step, and decides nothing. */
export class Presenter {
  readonly speaker = new Speaker();
  readonly view: View;
  readonly display: Display;
  readonly controls: Controls;
  readonly visibility: Visibility;
  /** Returns a promise only while a run should wait for the host's pictures. It never rejects. */
  readonly lookForPictures: () => Promise<unknown> | undefined;
  readonly #parts: ViewParts;
  readonly #clock: Clock;
  readonly #life = new AbortController();
  /** The window that holds the element, and what ends our listening to it. */
  #stay?: { ownWindow: Window; end: AbortController };
  #isRunning = false;
  #isAudible = false;

  constructor(parts: ViewParts) {
    const { host, preferences, actions, own } = parts;
    const { signal } = this.#life;
    const stage = host.root.querySelector('.stage') as HTMLElement;
    const onPreferences = (): void => {
      actions.refresh();
      if (!this.#isRunning) this.display.draw();
    };
    const onPictures = (art: OwnArt): void => {
      Object.assign(own, art);
      actions.refresh();
      this.display.repaint();
    };
    this.#parts = parts;
    this.view = new View(parts);
    this.display = new Display(this.view.picture, own, actions.interrupt);
    this.lookForPictures = picturesLoader(parts, this.view.picture, onPictures, signal);
    this.visibility = new Visibility(host.element, stage);
    this.controls = new Controls(parts, this.view, this.visibility, signal);
    this.#clock = new Clock((seconds) => {
      this.controls.poll();
      if (this.#isRunning) actions.advance(seconds);
    });
    preferences.watch(onPreferences, signal);
    this.#followWindow();
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  present(session: Session | null, ending: Ending | null, isRunning: boolean): void {
    const { host, preferences } = this.#parts;
    const { muted, comforts } = preferences;
    // Another game or tab may slow every game meanwhile, which would waste the try.
    if (host.setting('rankedOnly') && session?.stakes.pass && !session.finished)
      comforts.gameSpeed = FULL_SPEED;
    const { calm, gameSpeed, music, effects } = comforts;
    const shown = host.lifecycle.isIn('idle', 'error') ? null : session;
    this.#followWindow();
    if (session) Object.assign(session.director, { calm, settings: preferences.values(calm) });
    if (session?.player.kind === 'person') session.speed = gameSpeed / FULL_SPEED;

    this.#isRunning = this.display.animating = isRunning;
    this.#isAudible = isRunning && !!shown && shown.player.kind !== 'demo' && !muted;
    this.speaker.volumes = { music: music / 100, effects: effects / 100 };
    if (this.#isAudible) this.speaker.turnOn();
    else this.speaker.turnOff();
    this.view.show({
      session: shown,
      ending,
      muted,
      comforts,
      waiting: host.lifecycle.isIn('loading'),
      device: this.controls.device,
    });
    this.controls.comforts = comforts;
    this.controls.mode = this.#controlMode(shown);
    this.#clock.running = isRunning || this.controls.awaitsGamepad;
  }

  /** Stops the clock and the sound, so that the next session starts both from nothing. */
  rewind(): void {
    this.speaker.turnOff();
    this.speaker.rewind();
    this.#isRunning = this.#isAudible = this.#clock.running = false;
  }

  /** Safari starts sound only within a gesture. */
  wakeSound(): void {
    if (this.#isAudible) this.speaker.turnOn();
  }

  dispose(): void {
    this.#life.abort();
    this.#stay?.end.abort();
    this.display.clear();
    this.speaker.dispose();
    this.view.dispose();
  }

  #followWindow(): void {
    const { host, actions } = this.#parts;
    const ownWindow = windowOf(host.element);
    if (ownWindow === this.#stay?.ownWindow || this.#life.signal.aborted) return;
    this.#stay?.end.abort();
    this.#stay = { ownWindow, end: new AbortController() };
    const { signal } = this.#stay.end;
    const { document } = ownWindow;
    const onVisibility = (): void => (this.visibility.unseen ? actions.interrupt() : actions.refresh());
    const onMove = (): unknown =>
      this.controls.mode === 'game' && this.visibility.isCutOff && actions.interrupt();
    this.#clock.moveTo(ownWindow);
    this.display.watch(ownWindow, signal);
    this.visibility.watch(ownWindow, onVisibility, onMove, signal);
    for (const type of ['visibilitychange', 'pagehide', 'pageshow'])
      ownWindow.addEventListener(type, () => actions.pageHidden(type === 'pagehide' || document.hidden), {
        signal,
        capture: true,
      });
    document.addEventListener('fullscreenchange', actions.refresh, { signal });
  }

  #controlMode(session: Session | null): Mode {
    if (!session || session.player.kind === 'demo') return this.view.pages.current ? 'menu' : 'off';
    return this.#isRunning && session.player.kind === 'person' ? 'game' : 'menu';
  }
}
