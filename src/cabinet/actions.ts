import type { Options } from '../core/options.js';
import type { Run } from '../core/run.js';
import type { Display } from './display.js';
import type { Player, Session } from './session.js';

/** What it takes to play a run again and picture it. */
export interface Studio {
  display: Display;
  newRun(seed: string, options: Options): Run;
  silentSession(run: Run, player: Player): Session;
}

/** What a player, or the browser, can ask of the cabinet. */
export interface Actions {
  refresh(): void;
  /** A frame has come while the clock runs. */
  advance(seconds: number): void;
  interrupt(): void;
  /** The page has been hidden or left, or is back. */
  pageHidden(isHidden: boolean): void;
  pause(): void;
  resume(): void;
  end(): void;
  play(): void;
  restart(): void;
  toPoster(): void;
  watchReplay(): void;
  leaveReplay(): void;
  toggleMute(): void;
  nextSpeed(): void;
  seek(tick: number): void;
  bringIntoView(): void;
  wakeSound(): void;
  studio(): Studio;
}
