// What the server and the process of a game's rules say to each other.
import { inspect } from 'node:util';
import type { Rules } from '../../core/rules.js';
import type { Fault, TurnResult } from '../verifying/turn.js';

/** All that the server itself knows of a game's rules. It is plain data, with none of the game's code. */
export type Outline = Pick<Rules, 'tag' | 'options' | 'maxInput' | 'complete' | 'modes'>;

/** The first message to a process. All later ones are turns. */
export interface RulesModule {
  path: string;
  /** As it was when the server started. */
  source: string;
}

export type Loaded = { outline: Outline; title: string } | { refusal: string };

/** The process sends `crash` just before it ends. */
export type Answer = Loaded | TurnResult | { crash: Fault };

const MAX_DETAIL_LENGTH = 2000;

/** Anything may be thrown. */
export const detailOf = (thrown: unknown): string => inspect(thrown).slice(0, MAX_DETAIL_LENGTH);
