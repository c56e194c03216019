import type { Host } from '../contract/host.js';
import type { Terms } from '../contract/ranking.js';
import { modeOf } from '../core/modes.js';
import { decodeReplay } from '../core/replay.js';
import { linkedReplay } from './challenge-link.js';

/** A replay's seed and options, which can be read without its mode's code. */
export function termsOf({ tag, modes }: Host, replay: string): Required<Terms> {
  return decodeReplay(replay, [{ tag, options: modes.table, maxInput: Infinity }]);
}

/** The mode of the replay that Play would show or challenge, if there is one and it can be read. */
export function recordedMode(host: Host, givenSeed?: string | null): string | undefined {
  const linked = givenSeed ? undefined : linkedReplay(host);
  const rival = host.setting('rankedOnly') ? undefined : (linked ?? host.setting('challenge'));
  const replay = host.setting('replay') ?? rival;
  try {
    return replay ? modeOf(termsOf(host, String(replay)).options) : undefined;
  } catch {
    // Play says what is wrong with it.
    return undefined;
  }
}
