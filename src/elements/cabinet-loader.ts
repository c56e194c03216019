import type { LitElement, ReactiveController } from 'lit';
import type * as menus from '../cabinet/menus/menus.js';
import type { Host } from '../contract/host.js';
import type { Runner } from '../contract/runner.js';
import type { Language } from './language.js';
import type { ShownMode } from './shown-mode.js';

/** Fetches one element's cabinet when it is first needed, and holds it. A late file never revives a removed game. */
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

  /**
   * Resolves once `use` has had the cabinet, the files have failed, or a later load or `callOff` has taken over. It is
   * for the mode on show, unless it `followsReplay` and there is one.
   */
  load(use: (cabinet: Runner) => void, followsReplay = false): Promise<void> {
    this.callOff();
    return new Promise((endWait) => {
      this.#endWait = endWait;
      const isWanted = (): boolean => this.#endWait === endWait;
      void this.#fetch(followsReplay, isWanted, use);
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

  async #fetch(
    followsReplay: boolean,
    isWanted: () => boolean,
    use: (cabinet: Runner) => void,
  ): Promise<void> {
    const host = this.#host();
    const shown = this.#mode;
    let finish: () => void;
    try {
      const cabinetFile = import('../cabinet/cabinet.js');
      if (followsReplay) {
        const mode = (await cabinetFile).recordedMode(host);
        if (mode && isWanted()) shown.show(mode);
      }
      const [{ Cabinet }, { cartridge }] = await Promise.all([
        cabinetFile,
        shown.files.cartridge(),
        this.#language.load('run'),
      ]);
      finish = () => use((this.cabinet = new Cabinet(host, shown.name, cartridge, () => this.#fetchMenus())));
    } catch (cause) {
      finish = () => host.fail('load', host.word('loadFailed') ?? '', cause);
    }
    if (!isWanted()) return;
    this.callOff();
    finish();
  }

  async #fetchMenus(): Promise<typeof menus> {
    const [file] = await Promise.all([import('../cabinet/menus/menus.js'), this.#language.load('menus')]);
    return file;
  }
}
