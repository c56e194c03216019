import type { Host } from '../contract/host.js';
import type { Rules } from '../core/rules.js';
import { completeOptions } from '../core/run.js';
import { resolveSeed } from '../core/seed.js';
import { latestVersion } from '../core/versions.js';
import { askServer } from './ask-server.js';
import { FULL_SPEED } from './comforts.js';
import type { Preferences } from './preferences.js';
import type { Plan } from './stakes.js';

/**
 * Decides a run that follows no replay: a seed given to `start()` outranks the board, and that the attributes. It is a
 * promise only where the score server has a say.
 */
export function planRun(
  host: Host,
  rules: Rules,
  preferences: Preferences,
  givenSeed?: string | null,
): Plan | Promise<Plan> {
  const own = {
    seed: resolveSeed(givenSeed ?? (host.setting('seed') as string | null)),
    options: completeOptions(rules, preferences.options()),
  };
  if (givenSeed || !host.setting('server')) return own;
  const maxVersion = latestVersion(rules.options);
  // A slowed run is the board's game, off the board.
  if (preferences.comforts.gameSpeed < FULL_SPEED)
    return askServer(host, (ranking, signal) => ranking.terms(maxVersion, signal)).then(({ answer }) => ({
      seed: answer?.seed ?? own.seed,
      options: answer?.options ?? own.options,
    }));
  return askServer(host, (ranking, signal) => ranking.open(maxVersion, signal)).then(
    ({ ranking, answer: pass }) =>
      pass
        ? { seed: pass.seed, options: pass.options, ranking, pass }
        : { ...own, ranking, missedBoard: true },
  );
}
