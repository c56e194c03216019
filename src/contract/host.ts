import type { CSSResult, ReactiveControllerHost, TemplateResult } from 'lit';
import type { Lifecycle } from '../core/lifecycle.js';
import type { OptionValue } from '../core/options.js';
import type { GameErrorCode, GameEvents } from './events.js';
import type { Lit } from './lit.js';
import type { Modes } from './modes.js';
import type { Ranking } from './ranking.js';
import type { WordGroup } from './words.js';

/** All that the code which loads later knows of the element that it runs in. */
export interface ElementHost {
  element: HTMLElement & ReactiveControllerHost & { strings?: Record<string, string> | null };
  root: ShadowRoot;
  lit: Lit;
  /** Adds a style sheet to the element, unless it has that one already. */
  addStyles(styles: CSSResult): void;
  /** Null for a setting that this tag doesn't have. */
  setting(name: string): OptionValue;
  /** Whether the host page has given a setting a value of its own. */
  isSet(name: string): boolean;
  /** The host page's own text for a word, or else its language's, or else the poster's. */
  word(key: string): string | undefined;
}

/** The methods of a game's element that our own code calls. */
export interface GameMethods {
  start(settings?: { seed?: string | null }): Promise<void>;
  reset(): void;
}

/** What a poster may say beyond its title. */
export interface PosterNotes {
  /** A score that the server refused. */
  refusal?: string;
  /** The score to beat. An empty line still makes the poster a challenge's. */
  rival?: string;
  /** Why there can be no ranked run, or what there is to play for. */
  board?: string;
  prize?: TemplateResult;
}

/** And of a game. */
export interface Host extends ElementHost {
  /** Its `mode` is the page's own, where `setting('mode')` is the one that Play would begin. */
  element: ElementHost['element'] & GameMethods & { readonly mode?: string | null };
  tag: string;
  modes: Modes;
  lifecycle: Lifecycle;
  events: GameEvents;
  hasFocus(): boolean;
  setScore(score: number): void;
  /** Shows `shown` to the reader, and gives the page that and `cause`. */
  fail(code: GameErrorCode, shown: string, cause?: unknown): void;
  /** A person has asked for a run. */
  play(): void;
  /** Shows or hides the poster at once, as `coversPoster` now says. */
  updatePoster(): void;
  /** Puts a note on the poster, or takes it off. */
  note<Topic extends keyof PosterNotes>(topic: Topic, content: PosterNotes[Topic]): void;
  words: {
    /** Their language's, which is empty for English. */
    readonly code: string;
    /** Fetches those that the language has for a run, or for that and the menus. Never rejects. */
    load(group: WordGroup): Promise<void>;
  };
  /** Draws the cabinet again. */
  refresh(): void;
  /** The end of the page's address, if that is a challenge link which the reader is not yet done with. */
  link(): string;
  /** The client of the score server, or undefined if its file can't be had. */
  ranking(): Promise<Ranking | undefined>;
}
