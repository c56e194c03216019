import type { GameState } from '../core/lifecycle.js';
import type { Host } from './host.js';
import type { Runner } from './runner.js';

/**
 * A game element's method `Symbol.for('arcade-elements')`, by which `playRun` puts its runner in the cabinet's place.
 * The two may be of different releases, so `Runner` and `HookHost` may gain members but never lose one.
 */
export type RunnerHook = (runnerFor: (host: HookHost) => Runner | undefined) => void;

/** The first release had no `lifecycle`, and its `playRun` names the state that it wants. */
export interface HookHost extends Omit<Host, 'lifecycle'>, Partial<Pick<Host, 'lifecycle'>> {
  element: Host['element'] & { readonly state: GameState };
  change(state: GameState): void;
}
