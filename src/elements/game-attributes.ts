import type { CSSResult } from 'lit';
import type { Cartridge } from '../contract/cartridge.js';
import type { PosterFile } from '../contract/lit.js';
import type { WithoutHero } from '../contract/own-art.js';
import type { GameFacts } from '../core/rules.js';
import { ArcadeElement, type Setting } from './arcade-element.js';
import type { TranslationLoader } from './language.js';
import { COMMON_SETTINGS } from './settings.js';
import { frameStyles } from './styles.js';

/** @internal How to fetch the files of one mode. */
export interface ModeFiles {
  poster?(): Promise<PosterFile>;
  translation?: TranslationLoader;
  cartridge(): Promise<{ cartridge: Cartridge }>;
}

/** @internal What makes one game's tag: its facts, and how to fetch the rest of its folder. */
export interface GameTag extends GameFacts, ModeFiles {
  /** Its colours, its title's type and its proportions. */
  theme?: CSSResult;
  /** For a game whose poster and words are about its own hero. */
  withoutHero?(): Promise<WithoutHero>;
  /** The modes that have files of their own. */
  modes?: Record<string, ModeFiles | undefined>;
}

/**
 * What a page can set on every game, hear from it and style in it.
 *
 * @fires game-state - `state` changed: `{ state, previous }`.
 * @fires game-request - A person asked for a run. Cancel it to call `start({ seed })` yourself.
 * @fires game-start - A person's run began: `{ seed, options, ranked }`.
 * @fires game-score - That run's score changed: `{ score, delta }`.
 * @fires game-status - Something else on its HUD changed, such as `{ lives }`.
 * @fires game-over - That run ended: its result, with `replay`, `best`, `medal` and `assisted`.
 * @fires game-submit - The score server accepted it: `{ board, rank, score, claim, prize }`.
 * @fires game-error - Something failed: `{ code, message }`. A run that can't be ranked has the code `refused`, and a `reason`.
 *
 * @slot poster - Replaces the poster's picture and words. The Play button stays.
 * @slot logo - An image or an emoji in place of the title, on the poster and the ending. Its `alt` or label becomes the game's name.
 * @slot won - Shown after a person's win. A `<template>` keeps it from readers without script.
 * @slot over - Shown after a person's run ends without a win.
 *
 * @csspart poster - All that shows before Play.
 * @csspart title - The poster's title.
 * @csspart tagline - The line under the title.
 * @csspart error - The message when something failed.
 * @csspart note - The poster's line about the board, the score to beat, or a score that was refused.
 * @csspart modes - The poster's choice of mode. Each of its buttons has the part `mode`.
 * @csspart play - The poster's button.
 * @csspart hud - The bar above the playfield.
 * @csspart score - The score on the HUD.
 * @csspart status - The rest of the HUD's figures.
 * @csspart field - The playfield.
 * @csspart hint - The line that tells a new player what to press.
 * @csspart count - The count before a paused run goes on.
 * @csspart screen - Pause, help, high scores, settings and the endings.
 * @csspart heading - A screen's heading.
 * @csspart button - Every button but Play. Each also has a part of its own, such as `pause` or `play-again`.
 * @csspart name - The field for the player's name.
 * @csspart rank - The player's rank on the board, on the ending.
 * @csspart claim - Their claim code.
 * @csspart prize - The code that they have won, on the ending, the poster and the high scores.
 * @csspart tries - How many tries they have left, on the ending.
 * @csspart board-title - The board's title, over its high scores.
 * @csspart rival - The rival's score on the HUD, in a challenge.
 * @csspart medals - The three medals on the ending, with the score for the next.
 * @csspart daily - The streak and the time to the next game, on the ending of a daily one.
 * @csspart result - The field that holds a daily result to share.
 * @csspart picture - The picture of a run's best moment.
 * @csspart link - The field that holds a challenge link.
 * @csspart seek - A replay's slider.
 * @csspart reward - Holds the `won` or `over` slot.
 * @csspart touch-button - A touch control.
 *
 * @cssprop --arcade-accent - Titles, the score and main buttons.
 * @cssprop --arcade-accent-text - Text on the accent colour.
 * @cssprop --arcade-background - Behind the HUD and the screens.
 * @cssprop --arcade-field - The playfield. A game that is drawn in light darkens a pale colour.
 * @cssprop --arcade-text - All other text.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The corners of the frame and the buttons.
 */
export abstract class GameAttributes<Tag extends string = string> extends ArcadeElement<Tag> {
  /** @internal */
  declare static game: GameTag;

  /** @internal */
  static defineTag(game: GameTag): void {
    const { options, theme = [] } = game;
    this.game = game;
    this.styles = [frameStyles, theme];
    this.define({ ...game, settings: { ...COMMON_SETTINGS, ...options } });
  }

  /**
   * Any text up to 64 characters: same seed, same game. `daily` changes at midnight UTC. Absent, each run is fresh.
   * @attr
   */
  declare seed: Setting<string>;
  /**
   * Which of the game's modes to play.
   * @attr
   */
  declare mode: Setting<string>;
  /**
   * The modes that a reader may choose among, separated by spaces, or `all`. Absent, there is no choice.
   * @attr
   */
  declare modes: Setting<string>;
  /**
   * A replay, which Play then shows in place of a new run.
   * @attr
   */
  declare replay: Setting<string>;
  /**
   * A replay to beat. Its seed and options are used, and the run is never ranked.
   * @attr
   */
  declare challenge: Setting<string>;
  /**
   * The bot plays silently while the element is in view, until someone presses Play.
   * @attr
   */
  declare demo: Setting<boolean>;
  /**
   * Starts silent. The player's own choice is remembered and wins.
   * @attr
   */
  declare muted: Setting<boolean>;
  /**
   * `off` hides the score and status.
   * @attr
   */
  declare hud: Setting<'on' | 'off'>;
  /**
   * `off` keeps nothing in the browser.
   * @attr
   */
  declare storage: Setting<'on' | 'off'>;
  /**
   * `off` takes away the reader's slower speeds.
   * @attr
   */
  declare assists: Setting<'on' | 'off'>;
  /**
   * The score server's URL.
   * @attr
   */
  declare server: Setting<string>;
  /**
   * A board on that server. By default it is the tag name, followed by the mode unless that is classic.
   * @attr
   */
  declare board: Setting<string>;
  /**
   * A name to offer the player for the board.
   * @attr
   */
  declare playerName: Setting<string>;
  /**
   * Who is playing, as a JWT that the host has signed. Their name is fixed, and every run is sent without asking.
   * @attr
   */
  declare playerToken: Setting<string>;
  /**
   * A run that can't be ranked doesn't start, and the poster says why.
   * @attr
   */
  declare rankedOnly: Setting<boolean>;
  /**
   * A shared computer: each run is a new player, and no name is kept.
   * @attr
   */
  declare kiosk: Setting<boolean>;
}
