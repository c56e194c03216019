import type { Host } from '../contract/host.js';
import type { Ranking } from '../contract/ranking.js';

/** How long Play waits for the score server. */
const PATIENCE_MS = 2000;

/** There is no `answer` if the server is slow or down, and no `ranking` either if its client can't be had. */
export async function askServer<Answer>(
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
