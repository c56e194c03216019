// It loads alone, so that a poster needn't fetch the whole client to learn that there is nothing to send.
import type { Host } from '../contract/host.js';

/** The server and the player for whom each element last looked. Its other settings give no reason to look again. */
const lookedFor = new WeakMap<Element, string>();

function hasUnsentScore(tag: string): boolean {
  try {
    return !!localStorage.getItem('arcade-elements:outbox')?.includes(`"${tag}.`);
  } catch {
    return false;
  }
}

/** Sends the scores of this game that an earlier visit left unsent. */
export async function follow({ element, tag, setting, ranking }: Host): Promise<void> {
  if (!lookedFor.has(element)) element.addController({ hostDisconnected: () => lookedFor.set(element, '') });
  const canSend = element.isConnected && setting('storage') === 'on';
  const sender = canSend ? ['server', 'playerToken', 'kiosk'].map(setting).join() : '';
  const isNew = sender !== lookedFor.get(element);
  lookedFor.set(element, sender);
  if (sender && isNew && hasUnsentScore(tag)) await (await ranking())?.withRuns((runs) => runs.sendUnsent());
}
