// The other side is includes/token-route.php.

const PATIENCE_MS = 10_000;

export interface TokenAnswer {
  /** Null for a visitor who isn't signed in. */
  token: string | null;
  /** The only server that may be sent it. */
  server: string;
  /** In seconds, since the reader's clock may be wrong. */
  expiresIn: number;
}

/** Resolves with undefined if the site gives no such answer. */
export async function askForToken(path: string): Promise<TokenAnswer | undefined> {
  // Even a cache that stores answers to POST has then nothing that a second request could match.
  const unguessable = crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    const response = await fetch(location.origin + path + unguessable, {
      method: 'POST',
      mode: 'same-origin',
      headers: { 'X-Arcade-Elements': 'token' },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = (await response.json()) as TokenAnswer;
    return answer.expiresIn > 0 ? answer : undefined;
  } catch {
    return undefined;
  }
}
