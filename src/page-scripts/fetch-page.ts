import { RequestError, retryAfterMsOf } from '../scores/client.js';

const TIMEOUT_MS = 20_000;

/** One of the server’s pages, of which the caller takes a part. */
export async function fetchPage(address: string): Promise<Document> {
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  if (!response.ok)
    throw new RequestError(
      response.status,
      'unreachable',
      `${address} was refused.`,
      retryAfterMsOf(response),
    );
  return new DOMParser().parseFromString(text, 'text/html');
}
