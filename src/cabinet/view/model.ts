import type { TemplateResult } from 'lit';
import type { Options } from '../../core/options.js';
import type { Cartridge, Kit, SettingRow } from '../../contract/cartridge.js';
import type { Device } from '../../contract/controls.js';
import type { Actions } from '../actions.js';
import type { Ending } from '../reporter.js';
import type { Session } from '../session.js';
import type { TopTen } from '../top-ten.js';

/** What the cabinet has on show. */
export interface Model {
  session: Session;
  ending: Ending | null;
  /** The score server is being asked for the next run. */
  waiting: boolean;
  topTen: TopTen;
  muted: boolean;
  device: Device;
  /** The rows of the settings panel that may be changed now, and every row's value. */
  settings: { rows: SettingRow[]; values: Options };
}

/** A screen that opens from the pause or an ending, and goes back to it. */
export type Page = 'help' | 'scores' | 'ownScores' | 'settings' | 'share';

/** All that a template needs. */
export interface ViewContext extends Kit, Model {
  cartridge: Cartridge;
  actions: Actions;
  element: HTMLElement;
  /** Text in the game's own letters, if it has any. */
  letter(text: string | number): unknown;
  openPage(page: Page | null): void;
}

export interface Screen {
  name: string;
  heading: string;
  body?: unknown;
  /** It has so much to say that a short frame must shrink its buttons. */
  isCrowded?: boolean;
  /** The first takes the focus. */
  buttons: TemplateResult[];
}
