import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook's other end, on loopback. `answer(response, request)` may be replaced. */
export async function startReceiver() {
  const receiver = { requests: [], answer: (response) => response.end() };
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => {});
    if (body === undefined) return;
    const request = { path: incoming.url, headers: incoming.headers, body, event: JSON.parse(body) };
    receiver.requests.push(request);
    receiver.answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

/** A receiver that ends with the test. */
export async function receiverFor(test) {
  const receiver = await startReceiver();
  test.after(receiver.close);
  return receiver;
}
