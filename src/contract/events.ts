import type { GameState } from '../core/lifecycle.js';
import type { Medal } from '../core/medals.js';
import type { Options } from '../core/options.js';
import type { Result } from '../core/rules.js';
import type { OptionsByTag } from './by-tag.js';

export type GameErrorCode = 'load' | 'webgl' | 'replay' | 'crash' | 'submit' | 'refused';

/** What each event's `detail` holds besides `game`. */
export interface GameEventDetails {
  'game-state': { state: GameState; previous: GameState };
  'game-request': object;
  'game-start': { seed: string; options: Options; ranked: boolean };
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
  'game-submit': { board: string; rank: number | null; score: number; claim: string; prize: string | null };
  /** With the code `refused`, `reason` is the server's own code. */
  'game-error': { code: GameErrorCode; message: string; reason?: string };
}

/** What each game's `game-status` has, in any of its modes. A tag's file adds its own entry. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged with those entries
export interface FiguresByTag {}

type EntryOf<Table, Key> = Key extends keyof Table ? Table[Key] : unknown;

/** What is known of the details once the game is. */
interface DetailsOfTag<Tag> {
  'game-start': { options: EntryOf<OptionsByTag, Tag> };
  'game-status': Partial<EntryOf<FiguresByTag, Tag>>;
  'game-over': { options: EntryOf<OptionsByTag, Tag> };
}

/** The events by name. Given a tag, as in `GameEventMap<'serpent-game'>`, they have that game's options and figures. */
export type GameEventMap<Tag extends string = string> = {
  [Type in keyof GameEventDetails]: CustomEvent<
    { game: string } & GameEventDetails[Type] &
      (string extends Tag ? unknown : EntryOf<DetailsOfTag<Tag>, Type>)
  >;
};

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
