import { modeOf, refuseUnusedOptions } from '../../core/modes.js';
import { allows } from '../../core/options.js';
import { MAX_SEED_CHARACTERS } from '../../core/seed.js';
import { localTime } from '../calendar.js';
import { type Board, flag } from '../database/tables.js';
import type { Games } from '../games/games.js';
import { mistake } from '../refusal.js';
import { optionsOf, rulesColumns, seedColumns } from '../store/boards.js';
import { readAddress, readGame, readLine, readOptions, readSetting, readTime, readZone } from './typed.js';

const MAX_TITLE_CHARACTERS = 80;
/** A longer address makes a QR code too fine to scan across a shop. */
const MAX_PAGE_LENGTH = 300;
const TRIES = { default: null, min: 1, max: 1000 };
const SEED = { default: null, maxLength: MAX_SEED_CHARACTERS };

/** A board's settings as they were typed. One that is left out stays as it is, and one that is empty is taken away. */
export interface BoardFields {
  game?: string;
  /** Each as `name=value`. The others stay as they are, unless the game or the mode changes. */
  options?: string[];
  /** `fresh`, `daily`, or the seed of every run. */
  seed?: string;
  zone?: string;
  opens?: string;
  closes?: string;
  title?: string;
  page?: string;
  tries?: string;
  signedIn?: boolean;
  review?: boolean;
}

function rulesFrom(games: Games, board: Board, { game, options: pairs = [] }: BoardFields): Partial<Board> {
  if (game === undefined && !pairs.length) return {};
  const rules = readGame(games, game ?? board.game);
  const typed = readOptions(rules, pairs);
  // A kit game may have dropped or narrowed an option since the board was made.
  const stillFit = Object.entries(rules.tag === board.game ? optionsOf(board) : {}).filter(
    ([name, value]) => Object.hasOwn(rules.options, name) && allows(rules.options[name], value),
  );
  const held = Object.fromEntries(stillFit);
  const mode = typed.mode ?? modeOf(held);
  try {
    refuseUnusedOptions(rules.options, { ...typed, mode });
  } catch (error) {
    throw mistake((error as Error).message);
  }
  return rulesColumns(rules, { ...(mode === modeOf(held) && held), ...typed });
}

function optional<Value>(
  typed: string | undefined,
  held: Value,
  read: (typed: string) => Value,
): Value | null {
  if (typed === undefined) return held;
  return typed.trim() ? read(typed) : null;
}

/** The board as it would be. Only each field's own form is checked here. */
export function withFields(games: Games, board: Board, fields: BoardFields): Board {
  const zone = optional(fields.zone, board.zone, readZone) ?? 'UTC';
  // A form shows a time without its seconds, and sends it back so.
  const timeFrom = (typed: string | undefined, held: number | null): number | null =>
    held !== null && typed === localTime(held, zone)
      ? held
      : optional(typed, held, (text) => readTime(text, zone));
  const seed = optional(fields.seed, undefined, (text) => readSetting<string>('The seed', SEED, text));
  return {
    ...board,
    ...rulesFrom(games, board, fields),
    ...(seed !== undefined && seedColumns(seed ?? 'fresh')),
    zone,
    opens_at: timeFrom(fields.opens, board.opens_at),
    closes_at: timeFrom(fields.closes, board.closes_at),
    title: optional(
      fields.title,
      board.title,
      (text) => readLine('The title', text, MAX_TITLE_CHARACTERS) || null,
    ),
    page: optional(fields.page, board.page, (text) => readAddress('The page', text, MAX_PAGE_LENGTH)),
    tries: optional(fields.tries, board.tries, (text) => readSetting<number>('Tries a day', TRIES, text)),
    signed_in: flag(fields.signedIn ?? !!board.signed_in),
    review: flag(fields.review ?? !!board.review),
  };
}
