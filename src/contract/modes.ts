import type { TemplateResult } from 'lit';
import type { OptionTable } from '../core/options.js';
import type { Runner } from './runner.js';

/** What an element knows of its game's modes. Each mode has a cartridge of its own, and a cabinet holds one. */
export interface Modes {
  /** The game's options, which are the same in every mode. */
  readonly table: OptionTable;
  /** What the reader has picked, of those that the page offers. */
  chosen?: string;
  /** The buttons for that, on the poster. */
  chooser?: TemplateResult;
  /** Brings the poster into line with `chosen` and `chooser`. */
  changed(): void;
  /** Fetches a mode, and puts a cabinet for it in place of the present one. Resolves as the element's `start` does. */
  switchTo(mode: string, use: (cabinet: Runner) => void): Promise<void>;
}
