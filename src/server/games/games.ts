import { GAMES } from '../../catalogue.js';
import { standardBoard } from '../../core/boards.js';
import { CLASSIC, modeName, modesIn, titleIn } from '../../core/modes.js';
import type { Outline, RulesModule } from './messages.js';

export interface Game {
  rules: Outline;
  /** In English. */
  title: string;
}

/** A game that was made with the kit, and named by `--game`. */
export interface KitGame extends Game {
  module: RulesModule;
  /** Where its script for browsers belongs, and that script if it is there. */
  scriptPath: string;
  script?: Buffer<ArrayBuffer>;
}

/** One mode of one game. Its `name` is that of its standard board. */
export interface Mode {
  rules: Outline;
  mode: string;
  name: string;
}

export const modesOf = ({ rules }: Game): Mode[] =>
  modesIn(rules.options).map((mode) => ({ rules, mode, name: standardBoard(rules.tag, mode) }));

export const kitScriptPath = (tag: string): string => `games/${tag}.js`;

/** The games that one server or command knows: ours, and those that it was given. A board may be of any other. */
export class Games {
  readonly ofKit: readonly KitGame[];
  readonly all: readonly Game[];
  readonly modes: readonly Mode[];

  constructor(ofKit: readonly KitGame[] = []) {
    this.ofKit = ofKit;
    this.all = [...GAMES, ...ofKit];
    this.modes = this.all.flatMap(modesOf);
  }

  get tags(): string[] {
    return this.all.map(({ rules }) => rules.tag);
  }

  find(tag: string): Game | undefined {
    return this.all.find(({ rules }) => rules.tag === tag);
  }

  /** Of a game that is not loaded only the tag is known. */
  titleOf(tag: string, mode = CLASSIC): string {
    return titleIn(this.find(tag)?.title ?? modeName(tag), mode);
  }

  /** The script that defines a game's element, from the server's root, if the server has one. */
  scriptOf(tag: string): string | undefined {
    if (this.ofKit.some(({ rules, script }) => rules.tag === tag && script)) return kitScriptPath(tag);
    return GAMES.some((game) => game.tag === tag) ? 'arcade.js' : undefined;
  }
}

export const OUR_GAMES = new Games();
