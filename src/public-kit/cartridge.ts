// Turns someone's definition into all that the cabinet needs. It loads on Play.
import type { Cartridge } from '../contract/cartridge.js';
import type { Words } from '../contract/words.js';
import { readRules } from '../core/kit-rules.js';
import { times } from '../core/times.js';
import { colourNumber } from '../dom/hex-colour.js';
import { defineCartridge } from '../kit/define-cartridge.js';
import { coloursOf } from './colours.js';
import { type FullControl, schemeOf } from './controls.js';
import type { GameDefinition } from './definition.js';
import { fieldOf, fitField } from './field.js';
import { loadImages } from './images.js';
import { pointingOf } from './pointing.js';
import { scenesOf } from './scenes.js';
import { loadSoundtrack, nameOfCue } from './sounds.js';
import { figuresOf, wordsOf } from './words.js';

const FIGURE_SLOTS = ['hero', 'hazard', ...times(5, (at) => `piece-${at + 1}`)];

/** Gives the cartridge for a mode's words, which are all that differs. */
export type CartridgeMaker = (words?: Words) => Cartridge;

/** Rejects if one of the game's images can't be had. */
export async function loadCartridge(
  definition: GameDefinition,
  controls: FullControl[],
): Promise<CartridgeMaker> {
  const { inputMode = 'hold', finaleSeconds = 1, vibration, banner, sceneFor, needsHint } = definition;
  const rules = readRules(definition.rules);
  const field = fieldOf(definition);
  const [images, soundtrack] = await Promise.all([loadImages(definition), loadSoundtrack(definition)]);
  const scenes = scenesOf(definition, images);
  return (words = {}) =>
    defineCartridge({
      rules,
      soundtrack,
      scenes,
      onlyGoesForward: true,
      fit: (width, height) => fitField(field, width, height),
      background: colourNumber(coloursOf(definition).field),
      controls: schemeOf(controls, inputMode),
      pointing: pointingOf(definition, controls),
      words: wordsOf(words, controls, !!definition.pointing),
      unusedSlots: FIGURE_SLOTS.filter((slot) => !images.has(slot)),
      status: (state, kit) => figuresOf(kit, rules.status(state)),
      spokenFigures: definition.spokenFigures,
      finaleSeconds: () => finaleSeconds,
      vibration: vibration && ((cue) => vibration[nameOfCue(cue)]),
      banner: banner && ((state, { say }) => banner(state, say)),
      ...(sceneFor && { sceneFor }),
      ...(needsHint && { needsHint }),
    });
}
