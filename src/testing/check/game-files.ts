import type { Cartridge } from '../../contract/cartridge.js';
import type { Host } from '../../contract/host.js';
import type { Words } from '../../contract/words.js';
import type { GameState } from '../../core/lifecycle.js';
import type { GameTag, ModeFiles } from '../../elements/game-attributes.js';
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
  /** The classic mode's. The others differ from it only in their words. */
  cartridge: Cartridge;
  ofOtherModes: Map<string, Cartridge>;
  /** For each mode in each language that it has. Each has the poster's words too. */
  words: [language: string, words: Words][];
}

async function filesOfMode(title: string, mode: ModeFiles): Promise<Omit<GameFiles, 'ofOtherModes'>> {
  const [{ cartridge }, poster] = await Promise.all([mode.cartridge(), mode.poster?.()]);
  const english = { title, ...cartridge.words, tagline: poster?.tagline };
  const words: GameFiles['words'] = [['en', english]];
  for (const language of LANGUAGES) {
    const own = (await mode.translation?.(language))?.words ?? {};
    if (Object.keys(own).length) words.push([language, { ...english, ...own }]);
  }
  return { cartridge, words };
}

export async function filesOf({ game }: GameClass): Promise<GameFiles> {
  const files: GameFiles = { ...(await filesOfMode(game.title, game)), ofOtherModes: new Map() };
  for (const [name, mode = game] of Object.entries(game.modes ?? {})) {
    const { cartridge, words } = await filesOfMode(game.title, mode);
    files.ofOtherModes.set(name, cartridge);
    files.words.push(...words);
  }
  return files;
}
