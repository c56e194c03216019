import type { LitElement, ReactiveController } from 'lit';
import type { Host } from '../contract/host.js';
import type { Runner } from '../contract/runner.js';
import type { Language } from './language.js';
import type { ShownMode } from './shown-mode.js';

/** Fetches one element's cabinet, for the mode on show, when it is first needed, and holds it. A late file never revives a removed game. */
export class CabinetLoader implements ReactiveController {
  cabinet?: Runner;
  readonly #host: () => Host;
  readonly #mode: ShownMode;
  readonly #language: Language;
  /** Set while the files are on their way. */
  #endWait?: () => void;

  constructor(element: LitElement, host: () => Host, mode: ShownMode, language: Language) {
    this.#host = host;
    this.#mode = mode;
    this.#language = language;
    element.addController(this);
  }

  get isLoading(): boolean {
    return !!this.#endWait;
  }

  /** Resolves once `use` has had the cabinet, the files have failed, or a later load or `callOff` has taken over. */
  load(use: (cabinet: Runner) => void): Promise<void> {
    this.callOff();
    return new Promise((endWait) => {
      this.#endWait = endWait;
      const unlessCalledOff = (act: (host: Host) => void): void => {
        if (this.#endWait !== endWait) return;
        this.callOff();
        act(this.#host());
      };
      Promise.all([
        import('../cabinet/cabinet.js'),
        this.#mode.files.cartridge(),
        this.#language.load('run'),
      ]).then(
        ([{ Cabinet }, { cartridge }]) =>
          unlessCalledOff((host) => use((this.cabinet = new Cabinet(host, this.#mode.name, cartridge)))),
        (cause: unknown) =>
          unlessCalledOff((host) => host.fail('load', host.word('loadFailed') ?? '', cause)),
      );
    });
  }

  callOff(): void {
    this.#endWait?.();
    this.#endWait = undefined;
  }

  /** Frees the cabinet, and holds another runner in its place, or none. */
  replace(runner?: Runner): void {
    this.callOff();
    this.cabinet?.dispose();
    this.cabinet = runner;
  }

  hostDisconnected(): void {
    this.cabinet?.interrupt();
  }
}
