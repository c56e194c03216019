import { request } from 'node:http';

/**
 * Sends all but the last byte of a body of `bytes`, and waits. `answer` resolves with the response, or with
 * undefined if the connection ends without one.
 */
export function stallUpload(url, bytes, headers) {
  const upload = request(`${url}/v1/runs`, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', 'content-length': bytes, ...headers },
  });
  const answer = new Promise((resolve) => upload.on('response', resolve).on('error', () => resolve()));
  const sent = new Promise((resolve) => upload.write(Buffer.alloc(bytes - 1, ' '), resolve));
  return { answer, sent: Promise.race([sent, answer]), hangUp: () => upload.destroy() };
}
