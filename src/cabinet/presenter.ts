import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { Say } from '../contract/words.js';
import { Speaker } from '../sound/speaker.js';
import type { Actions } from './actions.js';
import { Clock } from './clock.js';
import { Controls } from './controls/controls.js';
import type { Mode } from './controls/device-context.js';
import { Display } from './display.js';
import type { Preferences } from './preferences.js';
import type { Ending } from './reporter.js';
import type { Session } from './session.js';
import { View } from './view/view.js';
import { Visibility } from './visibility.js';

/** The clock, picture, sound, screens and controls of one cabinet. It keeps them in step, and decides nothing. */
export class Presenter {
  readonly speaker = new Speaker();
  readonly view: View;
  readonly display: Display;
  readonly controls: Controls;
  readonly visibility: Visibility;
  readonly #host: Host;
  readonly #preferences: Preferences;
  readonly #clock: Clock;
  readonly #life = new AbortController();
  #isRunning = false;
  #isAudible = false;

  constructor(host: Host, cartridge: Cartridge, say: Say, preferences: Preferences, actions: Actions) {
    const { signal } = this.#life;
    const onVisibility = (): void => (this.visibility.unseen ? actions.interrupt() : actions.refresh());
    this.#host = host;
    this.#preferences = preferences;
    this.view = new View(host, cartridge, say, actions);
    this.display = new Display(this.view.picture, actions.interrupt);
    this.controls = new Controls(host, this.view, cartridge.controls, actions, signal);
    this.visibility = new Visibility(host.element, onVisibility, signal);
    this.#clock = new Clock((seconds) => {
      this.controls.poll();
      if (this.#isRunning) actions.advance(seconds);
    });
    document.addEventListener('fullscreenchange', actions.refresh, { signal });
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  present(session: Session | null, ending: Ending | null, isRunning: boolean): void {
    const { lifecycle, isSet } = this.#host;
    const preferences = this.#preferences;
    const { muted } = preferences;
    const { calm } = this.visibility;
    const shown = lifecycle.isIn('idle', 'error') ? null : session;
    const mode = controlMode(shown, isRunning);
    const values = preferences.values(calm);
    if (session) Object.assign(session.director, { calm, settings: values });

    this.#isRunning = this.display.animating = isRunning;
    this.#isAudible = isRunning && mode !== 'off' && !muted;
    if (this.#isAudible) this.speaker.turnOn();
    else this.speaker.turnOff();
    this.controls.mode = mode;
    this.#clock.running = isRunning || this.controls.awaitsGamepad;
    this.view.show(
      shown && {
        session: shown,
        ending,
        muted,
        waiting: lifecycle.isIn('loading'),
        device: this.controls.device,
        topTen: preferences.topTen(shown.run),
        settings: {
          values,
          rows: preferences.offered(shown.finished && !shown.stakes.pass && !isSet('challenge')),
        },
      },
    );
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
    this.display.dispose();
    this.speaker.dispose();
    this.view.dispose();
  }
}

function controlMode(session: Session | null, isRunning: boolean): Mode {
  if (!session || session.player.kind === 'demo') return 'off';
  return isRunning && session.player.kind === 'person' ? 'game' : 'menu';
}
