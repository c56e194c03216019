import { completeOptions } from '../core/run.js';
import { resolveSeed } from '../core/seed.js';
import { latestVersion } from '../core/versions.js';
import { briefly } from '../scores/patience.js';
import type { CabinetParts } from './deck.js';
import type { Plan } from './stakes.js';

/**
 * Decides a run that follows no replay: a seed given to `start()` outranks the board, and that the attributes. It is a
 * promise only where the score server has a say.
 */
export function planRun(
  { host, mode, cartridge: { rules }, preferences }: CabinetParts,
  givenSeed: string | null | undefined,
  getReady: () => boolean,
): Plan | Promise<Plan> {
  const own = {
    seed: resolveSeed(givenSeed ?? (host.setting('seed') as string | null)),
    options: completeOptions(rules, preferences.options()),
  };
  const isRankedOnly = host.setting('rankedOnly');
  if (!isRankedOnly && (givenSeed || !host.setting('server'))) return own;
  const { isSlowed } = preferences;
  const maxRulesVersion = latestVersion(rules.options);
  const request = { own, mode, maxRulesVersion, isSlowed, isSeeded: !!givenSeed, getReady };
  return (isRankedOnly ? host.ranking() : briefly(host.ranking())).then(async (ranking) =>
    ranking
      ? { ...(await ranking.plan(request)), ranking }
      : { ...own, refusal: { code: 'unreachable', message: '' } },
  );
}
