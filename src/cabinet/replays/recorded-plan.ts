import type { Terms } from '../../contract/ranking.js';
import { utcDate } from '../../core/dates.js';
import { modeOf } from '../../core/modes.js';
import { sameOptions } from '../../core/options.js';
import { decodeReplay, type Recording } from '../../core/replay.js';
import { completeOptions } from '../../core/run.js';
import { dayOfSeed, isDaily, resolveSeed } from '../../core/seed.js';
import { latestVersion } from '../../core/versions.js';
import { briefly } from '../../scores/patience.js';
import { linkedReplay } from '../challenge-link.js';
import type { CabinetParts } from '../deck.js';
import { offeredModes } from '../offered-modes.js';
import { termsOf } from '../recorded-mode.js';
import type { Plan } from '../stakes.js';
import { rivalFrom } from './rival.js';

function against({ newRun }: CabinetParts, recording: Recording): Plan {
  const { seed, options } = recording;
  return { seed, options, rival: rivalFrom(newRun(seed, options), recording) };
}

/** A reader's link may not change the host's rules. */
function fromLink(parts: CabinetParts, link: Recording, { seed, options }: Terms): Plan {
  const fits = (seed ?? link.seed) === link.seed && sameOptions(link.rules.options, link.options, options);
  return fits ? against(parts, link) : { watch: link, isForeign: true };
}

/** The element's own terms. They allow what the link's author could have chosen there: a setting, or an earlier day. */
function ownTermsFor({ host, preferences }: CabinetParts, link: Recording): Terms {
  const hostSeed = host.setting('seed') as string | null;
  const chosen = preferences.freeOptions.flatMap(({ name, choices }) =>
    choices.includes(link.options[name]) ? [[name, link.options[name]]] : [],
  );
  const options = completeOptions(link.rules, { ...preferences.options(), ...Object.fromEntries(chosen) });
  const day = isDaily(hostSeed) && dayOfSeed(link.seed);
  const isFree = !hostSeed || (day && day <= utcDate(Date.now()));
  return isFree ? { options } : { options, seed: resolveSeed(hostSeed) };
}

/**
 * Decides a run that follows a replay, if there is one. `replay` outranks all else. `challenge` sets the seed and options,
 * and a link on those terms takes its rival's place. A seed given to `start()` outranks a link.
 */
export function planFromRecording(
  parts: CabinetParts,
  givenSeed?: string | null,
): Plan | Promise<Plan> | undefined {
  const { host, cartridge } = parts;
  const [replay, challenge] = ['replay', 'challenge'].map((name) => host.setting(name) as string | null);
  const read = (text: string): Recording => decodeReplay(text, [cartridge.rules]);
  if (replay) return { watch: read(replay) };
  // No challenge can be ranked, so a link gives only a score to aim at.
  if (host.setting('rankedOnly')) return undefined;
  const linked = givenSeed ? undefined : linkedReplay(host);
  if (!linked) return challenge ? against(parts, read(challenge)) : undefined;
  const link = read(linked);
  if (challenge) return fromLink(parts, link, termsOf(host, challenge));

  // To take up a challenge is to choose its mode.
  const mode = modeOf(link.options);
  if (offeredModes(host).includes(mode)) host.modes.chosen = mode;
  const ownTerms = ownTermsFor(parts, link);
  if (!host.setting('server')) return fromLink(parts, link, ownTerms);
  const maxVersion = latestVersion(cartridge.rules.options);
  return briefly(host.ranking()).then(async (ranking) =>
    fromLink(parts, link, (await ranking?.terms(maxVersion)) ?? ownTerms),
  );
}
