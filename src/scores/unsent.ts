// It loads alone, so that a poster needn't fetch the whole client to learn that there is nothing to send.
import type { Host } from '../contract/host.js';

function hasUnsentScore(tag: string): boolean {
  try {
    return !!localStorage.getItem('arcade-elements:outbox')?.includes(`"${tag}.`);
  } catch {
    return false;
  }
}

/** Sends the scores of this game that an earlier visit left unsent. */
export async function follow({ element, tag, setting, ranking }: Host): Promise<void> {
  if (element.isConnected && setting('storage') === 'on' && hasUnsentScore(tag))
    await (await ranking())?.withRuns((runs) => runs.sendUnsent());
}
