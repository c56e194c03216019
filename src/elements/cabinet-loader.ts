import type { LitElement, ReactiveController } from 'lit';
import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { Runner } from '../contract/runner.js';

/** Fetches one element's cabinet when it is first needed, and holds it. A late file never revives a removed game. */
export class CabinetLoader implements ReactiveController {
  cabinet?: Runner;
  readonly #host: () => Host;
  readonly #fetchCartridge: () => Promise<{ cartridge: Cartridge }>;
  /** Set while the files are on their way. */
  #endWait?: () => void;

  constructor(
    element: LitElement,
    host: () => Host,
    fetchCartridge: () => Promise<{ cartridge: Cartridge }>,
  ) {
    this.#host = host;
    this.#fetchCartridge = fetchCartridge;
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
      Promise.all([import('../cabinet/cabinet.js'), this.#fetchCartridge()]).then(
        ([{ Cabinet }, { cartridge }]) =>
          unlessCalledOff((host) => use((this.cabinet = new Cabinet(host, cartridge)))),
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
