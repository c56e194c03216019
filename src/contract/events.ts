import type { GameState } from '../core/lifecycle.js';
import type { Medal } from '../core/medals.js';
import type { Options } from '../core/options.js';
import type { Result } from '../core/rules.js';

export type GameErrorCode = 'load' | 'webgl' | 'replay' | 'crash' | 'submit';

/** What each event's `detail` holds besides `game`. */
export interface GameEventDetails {
  'game-state': { state: GameState; previous: GameState };
  'game-request': object;
  'game-start': { seed: string; options: Options };
  'game-score': { score: number; delta: number };
  /** A game gives those of its own figures that it has. */
  'game-status': { lives?: number; wave?: number; secondsLeft?: number | null; movesLeft?: number | null };
  'game-over': Result & {
    best: number;
    ranked: boolean;
    challenged: boolean;
    assisted: boolean;
    medal: Medal | null;
  };
  'game-submit': { board: string; rank: number | null; score: number; claim: string };
  'game-error': { code: GameErrorCode; message: string };
}

export type GameEventMap = {
  [Type in keyof GameEventDetails]: CustomEvent<{ game: string } & GameEventDetails[Type]>;
};

/** `addEventListener` for the figures of one game, in any of its modes. */
export type StatusListening<Status> = (
  type: 'game-status',
  listener: (event: CustomEvent<GameEventMap['game-status']['detail'] & Partial<Status>>) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** An element's way of telling the page. */
export interface GameEvents {
  emit<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void;
  /** Makes a change, and sends the events that it causes only once it is whole. */
  hold(change: () => void): void;
}
