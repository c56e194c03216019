import type { Cartridge } from '../../contract/cartridge.js';
import type { Host } from '../../contract/host.js';
import type { Words } from '../../contract/words.js';
import type { GameState } from '../../core/lifecycle.js';
import type { GameTag } from '../../elements/game-attributes.js';
import { LANGUAGES } from '../../strings/languages.js';

export type GameElement = Host['element'] & {
  readonly state: GameState;
  readonly updateComplete: Promise<unknown>;
  readonly shadowRoot: ShadowRoot;
  strings: Words | null;
  pause(): void;
  resume(): void;
};

/**
 * A kit game's class, which may be of an earlier release. All that the checks use of it, here and in
 * `watched-cartridge.ts`, must be found in every release that has the same `KIT_VERSION`.
 */
export interface GameClass {
  new (): GameElement;
  game: GameTag;
}

/** What a game fetches on Play, or for its poster. */
export interface GameFiles {
  cartridge: Cartridge;
  /** By language, with English first. Each has the poster's words too. */
  words: [language: string, words: Words][];
}

export async function filesOf({ game }: GameClass): Promise<GameFiles> {
  const [{ cartridge }, poster] = await Promise.all([game.cartridge(), game.poster?.()]);
  const english = { title: game.title, ...cartridge.words, tagline: poster?.tagline };
  const words: GameFiles['words'] = [['en', english]];
  for (const language of LANGUAGES) {
    const own = (await game.translation?.(language))?.words ?? {};
    if (Object.keys(own).length) words.push([language, { ...english, ...own }]);
  }
  return { cartridge, words };
}
