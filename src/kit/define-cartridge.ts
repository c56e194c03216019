import type { Cartridge, Overlay } from '../contract/cartridge.js';
import { type RunState, TICKS_PER_SECOND } from '../core/rules.js';
import { DEFAULT_CONTROLS, DEFAULT_WORDS } from './default-controls.js';
import { figuresReadout } from './hud.js';

const HINT_TICKS = 4 * TICKS_PER_SECOND;

/** A game's heart is its rules and its scenes. All else has a default. */
export type CartridgeDefinition<State extends RunState, Dom extends Overlay<State>> = Partial<
  Cartridge<State, Dom>
> &
  Pick<Cartridge<State, Dom>, 'rules' | 'scenes'>;

/** A `sceneFor`, for a game with the scenes `play`, `won` and `over`. */
export const sceneByOutcome = ({ outcome }: RunState): string => outcome ?? 'play';

/** Completes all that the cabinet needs of a game. By default there is one scene, called `play`. */
export function defineCartridge<State extends RunState, Dom extends Overlay<State> = Overlay<State>>(
  definition: CartridgeDefinition<State, Dom>,
): Cartridge<State, Dom> {
  return {
    sceneFor: () => 'play',
    background: 0x10141f,
    controls: DEFAULT_CONTROLS,
    settings: [],
    finaleSeconds: () => 1,
    needsHint: ({ tick }) => tick < HINT_TICKS,
    status: (state, kit) => figuresReadout(kit, definition.rules.status(state)),
    ...definition,
    words: { ...DEFAULT_WORDS, ...definition.words },
  };
}
