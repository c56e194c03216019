/** Whether an earlier visit left a score of this game unsent. It loads alone, so that a poster needn't fetch the whole client to ask. */
export function hasUnsentScore(tag: string): boolean {
  try {
    return !!localStorage.getItem('arcade-elements:outbox')?.includes(`"${tag}.`);
  } catch {
    return false;
  }
}
