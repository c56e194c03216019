import type { TemplateResult } from 'lit';
import type { Cartridge, Kit } from '../../contract/cartridge.js';
import type { Device } from '../../contract/controls.js';
import type { Host } from '../../contract/host.js';
import type { OwnArt } from '../../contract/own-art.js';
import type { Ranking } from '../../contract/ranking.js';
import type { PosterPage } from '../../contract/runner.js';
import type { Actions } from '../actions.js';
import type { Comforts } from '../comforts.js';
import type { Ending } from '../ending.js';
import type { Preferences } from '../preferences.js';
import type { Session } from '../session.js';
import type { Vocabulary } from '../words.js';

/** What the cabinet has on show. */
export interface Model {
  /** Null behind the poster. */
  session: Session | null;
  ending: Ending | null;
  /** The score server is being asked for the next run. */
  waiting: boolean;
  muted: boolean;
  comforts: Comforts;
  device: Device;
}

/** A screen that opens from the poster, the pause or an ending, and goes back to it. */
export type Page = PosterPage | 'ownScores' | 'share';

/** Help, high scores, settings and sharing. They are a file of their own, which comes when one is first asked for. */
export interface Menus {
  screen(page: Page, view: ViewContext, ranking: Ranking | undefined): Screen;
  /** Returns whether a page was waiting for a key, and so has taken this one. */
  takeKey(event: KeyboardEvent): boolean;
  close(): void;
}

export interface ViewParts {
  host: Host;
  cartridge: Cartridge;
  vocabulary: Vocabulary;
  preferences: Preferences;
  actions: Actions;
  /** The same object for as long as the cabinet lasts. */
  own: OwnArt;
}

/** All that a template needs. */
export interface ViewContext extends Kit, Model, ViewParts {
  /** Text in the game's own letters, if it has any. */
  letter(text: string | number): unknown;
  openPage(page: Page): void;
  closePage(): void;
}

/** For a template that shows a run. */
export type RunContext = ViewContext & { session: Session };

/** What only a replay or a challenge shows. It comes with the code that reads replays. */
export interface ReplayViews {
  transport(view: RunContext): unknown;
  rivalLabel(view: RunContext): unknown;
  screen(view: RunContext): Screen | null;
}

/** A file of its own, which comes during a person's first run. */
export interface EndingView {
  /** Completes an ending, once. Returns what to tell a screen reader. */
  receive(ending: Ending): string;
  screen(view: RunContext, ending: Ending): Screen;
}

export interface Screen {
  name: string;
  heading: string;
  body?: unknown;
  /** It stands beside the scene, and not over it. */
  isSheet?: boolean;
  /** It tells the time, and must be drawn again by then. */
  staleInMs?: number;
  /** The first takes the focus. */
  buttons: TemplateResult[];
}
