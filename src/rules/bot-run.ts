import { refuseUnusedOptions } from '../core/modes.js';
import type { Options } from '../core/options.js';
import { botPlay } from '../core/playback.js';
import type { Result } from '../core/rules.js';
import { Run } from '../core/run.js';
import { MAX_SEED_CHARACTERS, resolveSeed } from '../core/seed.js';
import { findGame, GAME_TAGS } from '../catalogue.js';

export interface BotRunSettings {
  /** As the `seed` attribute: any text up to 64 characters, `daily`, or none for a fresh one. */
  seed?: string | number;
  /** Rule options by property name, `mode` among them. The rest take their defaults. */
  options?: Partial<Options>;
  /** The bot quits here, with the score so far. Every run ends at 2 hours. */
  maxTicks?: number;
}

/** Lets the bot play a game at full speed. Throws a RangeError for a tag or setting that doesn't exist. */
export function botRun(tag: string, { seed, options, maxTicks = Infinity }: BotRunSettings = {}): Result {
  const game = findGame(tag);
  if (!game) {
    throw new RangeError(`There is no game "${tag}". The games are ${GAME_TAGS.join(', ')}.`);
  }
  if (!(maxTicks >= 0)) throw new RangeError(`maxTicks must be 0 or more, not ${String(maxTicks)}.`);
  const usedSeed = resolveSeed(seed?.toString().trim());
  if ([...usedSeed].length > MAX_SEED_CHARACTERS) {
    throw new RangeError(`A seed has at most ${MAX_SEED_CHARACTERS} characters.`);
  }
  const run = new Run(game.rules, usedSeed, options ?? undefined);
  refuseUnusedOptions(game.rules.options, options ?? {});
  const playTick = botPlay(run);
  while (!run.ended && run.state.tick + 1 <= maxTicks) playTick();
  run.stop();
  return run.result();
}
