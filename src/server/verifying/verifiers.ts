import type { Logger } from 'pino';
import type { Games } from '../games/games.js';
import { KitVerifier } from './kit-verifier.js';
import { ownThread } from './own-thread.js';
import { Verifier, type VerifierSettings } from './verifier.js';

/** Our games share a verifier. Each kit game has its own, so that its faults hold up no other game. */
export class Verifiers {
  readonly #ours: Verifier;
  readonly #ofKit: Map<string, KitVerifier>;

  constructor(games: Games, dist: URL, settings: VerifierSettings, log: Logger) {
    this.#ours = new Verifier((at) => ownThread(dist, settings.timeoutMs, at === 0), settings);
    this.#ofKit = new Map(
      games.ofKit.map((game) => [game.rules.tag, new KitVerifier(game, dist, settings, log)]),
    );
  }

  of(tag: string): Pick<Verifier, 'judge'> {
    return this.#ofKit.get(tag) ?? this.#ours;
  }

  async close(): Promise<void> {
    await Promise.all([this.#ours, ...this.#ofKit.values()].map((verifier) => verifier.close()));
  }
}
