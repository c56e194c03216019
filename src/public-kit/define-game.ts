import { RULES_OF_CLASS } from '../core/kit-rules.js';
import { CLASSIC, modesIn } from '../core/modes.js';
import type { RunState } from '../core/rules.js';
import type { ModeFiles } from '../elements/game-attributes.js';
import { GameElement } from '../elements/game-element.js';
import type { CartridgeMaker } from './cartridge.js';
import { checkDefinition } from './check-definition.js';
import { completeControls, type FullControl, hasButton } from './controls.js';
import type { GameDefinition } from './definition.js';
import { inMode } from './modes.js';
import { posterOf } from './poster.js';
import { themeOf } from './theme.js';

/** All of a tag's elements and modes share one loading of its images and sounds. After a failure, the next Play tries again. */
function cartridgeLoader(game: GameDefinition, controls: FullControl[]): () => Promise<CartridgeMaker> {
  let loading: Promise<CartridgeMaker> | undefined;
  return () =>
    (loading ??= import('./cartridge.js')
      .then(({ loadCartridge }) => loadCartridge(game, controls))
      .catch((error: unknown) => {
        loading = undefined;
        console.error(error);
        throw error;
      }));
}

function filesOf(whole: GameDefinition, mode: string, load: () => Promise<CartridgeMaker>): ModeFiles {
  const game = inMode(whole, mode);
  return {
    poster: async () => posterOf(game, mode),
    translation: async (language) => ({ words: game.translations?.[language] ?? {} }),
    cartridge: async () => ({ cartridge: (await load())(game.words) }),
  };
}

/**
 * Registers a game as a custom element under its rules' tag, and returns the element's class. The element has every
 * attribute, method, event and part that our own games have, and an attribute for each of the rules' options. If the
 * tag is already a kit game's, as when a script is loaded twice, that game stays. Throws a TypeError that names what is
 * wrong with a definition, or if some other element has the tag.
 */
export function defineGame<State extends RunState>(definition: GameDefinition<State>): new () => GameElement {
  const game = definition as unknown as GameDefinition;
  const rules = checkDefinition(game, GameElement.prototype);
  const { tag, title, options } = rules;
  const controls = completeControls(game, rules.maxInput);
  const present = customElements.get(tag);
  if (present && RULES_OF_CLASS in present) return present as unknown as new () => GameElement;
  if (present) throw new TypeError(`The tag "${tag}" is taken by another element on this page.`);
  const modes = modesIn(options);
  const load = cartridgeLoader(game, controls);

  class KitGame extends GameElement {
    static readonly [RULES_OF_CLASS] = rules;

    /** The poster names the game's modes before its cartridge has come. */
    protected override word(key: string): string | undefined {
      return super.word(key) ?? (modes.includes(key) ? game.words?.[key] : undefined);
    }
  }
  KitGame.defineTag({
    tag,
    title,
    options,
    theme: themeOf(game, modes, controls.some(hasButton)),
    ...filesOf(game, CLASSIC, load),
    modes: Object.fromEntries(modes.slice(1).map((mode) => [mode, filesOf(game, mode, load)])),
  });
  return KitGame;
}
