import { refuseUnusedOptions } from '../core/modes.js';
import type { Options } from '../core/options.js';
import { botPlay } from '../core/playback.js';
import type { Result } from '../core/rules.js';
import { Run } from '../core/run.js';
import { MAX_SEED_CHARACTERS, resolveSeed } from '../core/seed.js';
import { type OtherGames, rulesWith } from './games.js';

export interface BotRunSettings extends OtherGames {
  /** As the `seed` attribute: any text up to 64 characters, `daily`, or none for a fresh one. */
  seed?: string | number;
  /** Rule options by property name, `mode` among them. The rest take their defaults. */
  options?: Partial<Options>;
  /** The bot quits here, with the score so far. Every run ends at 2 hours. */
  maxTicks?: number;
}

/** Lets the bot play a game at full speed. Throws a RangeError for a tag or setting that doesn't exist. */
export function botRun(
  tag: string,
  { seed, options, maxTicks = Infinity, games }: BotRunSettings = {},
): Result {
  const known = rulesWith(games);
  const rules = known.find((each) => each.tag === tag);
  if (!rules) {
    const tags = known.map((each) => each.tag).join(', ');
    throw new RangeError(`There is no game "${tag}". The games are ${tags}. Pass any other in \`games\`.`);
  }
  if (!(maxTicks >= 0)) throw new RangeError(`maxTicks must be 0 or more, not ${String(maxTicks)}.`);
  const usedSeed = resolveSeed(seed?.toString().trim());
  if ([...usedSeed].length > MAX_SEED_CHARACTERS) {
    throw new RangeError(`A seed has at most ${MAX_SEED_CHARACTERS} characters.`);
  }
  const run = new Run(rules, usedSeed, options ?? undefined);
  refuseUnusedOptions(rules.options, options ?? {});
  const playTick = botPlay(run);
  while (!run.ended && run.state.tick + 1 <= maxTicks) playTick();
  run.stop();
  return run.result();
}
