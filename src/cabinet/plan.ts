import type { Host } from '../contract/host.js';
import type { Pass, Ranking, Terms } from '../contract/ranking.js';
import { utcDate } from '../core/dates.js';
import { modeOf } from '../core/modes.js';
import { type Options, sameOptions } from '../core/options.js';
import { decodeReplay, type Recording } from '../core/replay.js';
import type { Rules } from '../core/rules.js';
import { completeOptions } from '../core/run.js';
import { dayOfSeed, isDaily, resolveSeed } from '../core/seed.js';
import { latestVersion } from '../core/versions.js';
import { linkedReplay } from './challenge-link.js';
import { FULL_SPEED } from './comforts.js';
import { offeredModes } from './offered-modes.js';
import type { Preferences } from './preferences.js';
import { termsOf } from './recorded-mode.js';

/** How long Play waits for the score server. */
const PATIENCE_MS = 2000;

/** What a person's run counts for. */
export interface Stakes {
  rival?: Recording;
  ranking?: Ranking;
  pass?: Pass;
  /** It would have been ranked, had the server taken it. */
  missedBoard?: boolean;
}

/** What Play leads to. `isForeign` marks a challenge link that can only be watched. */
export type Plan = { watch: Recording; isForeign?: boolean } | ({ seed: string; options: Options } & Stakes);

const against = (rival: Recording): Plan => ({ seed: rival.seed, options: rival.options, rival });

/** A reader's link may not change the host's rules. */
function fromLink(link: Recording, { seed, options }: Terms): Plan {
  const fits = (seed ?? link.seed) === link.seed && sameOptions(link.rules.options, link.options, options);
  return fits ? against(link) : { watch: link, isForeign: true };
}

/** The element's own terms. They allow what the link's author could have chosen there: a setting, or an earlier day. */
function ownTermsFor(link: Recording, hostSeed: string | null, preferences: Preferences): Terms {
  const chosen = preferences.freeOptions.flatMap(({ name, choices }) =>
    choices.includes(link.options[name]) ? [[name, link.options[name]]] : [],
  );
  const options = completeOptions(link.rules, { ...preferences.options(), ...Object.fromEntries(chosen) });
  const day = isDaily(hostSeed) && dayOfSeed(link.seed);
  const isFree = !hostSeed || (day && day <= utcDate(Date.now()));
  return isFree ? { options } : { options, seed: resolveSeed(hostSeed) };
}

async function askServer<Answer>(
  host: Host,
  ask: (ranking: Ranking, signal: AbortSignal) => Promise<Answer>,
): Promise<{ ranking?: Ranking; answer?: Answer }> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const spent = new Promise<undefined>((resolve) => (patience.signal.onabort = () => resolve(undefined)));
  const ranking = await Promise.race([host.ranking(), spent]);
  const answer = ranking && (await ask(ranking, patience.signal));
  clearTimeout(timer);
  return { ranking, answer };
}

/**
 * Decides the next run: `replay` outranks a seed given to `start()`, then a challenge link, the board, and the other
 * attributes. `challenge` sets the seed and options, and a link on those terms takes its rival's place. It is a promise
 * only where the score server has a say.
 */
export function planRun(
  host: Host,
  rules: Rules,
  preferences: Preferences,
  givenSeed?: string | null,
): Plan | Promise<Plan> {
  const [replay, challenge, server, hostSeed] = ['replay', 'challenge', 'server', 'seed'].map(
    (name) => host.setting(name) as string | null,
  );
  const read = (text: string): Recording => decodeReplay(text, [rules]);
  if (replay) return { watch: read(replay) };
  const linked = givenSeed ? undefined : linkedReplay(host);
  if (challenge) return linked ? fromLink(read(linked), termsOf(host, challenge)) : against(read(challenge));
  const own = {
    seed: resolveSeed(givenSeed ?? hostSeed),
    options: completeOptions(rules, preferences.options()),
  };
  if (givenSeed) return own;

  const maxVersion = latestVersion(rules.options);
  const askTerms = (): Promise<{ answer?: Terms }> =>
    askServer(host, (ranking, signal) => ranking.terms(maxVersion, signal));
  if (linked) {
    const link = read(linked);
    const mode = modeOf(link.options);
    // To take up a challenge is to choose its mode.
    if (offeredModes(host).includes(mode)) host.modes.chosen = mode;
    const ownTerms = ownTermsFor(link, hostSeed, preferences);
    return server
      ? askTerms().then(({ answer }) => fromLink(link, answer ?? ownTerms))
      : fromLink(link, ownTerms);
  }
  if (!server) return own;
  // A slowed run is the board's game, off the board.
  if (preferences.comforts.gameSpeed < FULL_SPEED)
    return askTerms().then(({ answer }) => ({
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
