// A browser tells a script nothing about why a request failed, so each cause has a probe of its own.
import { isOnThisComputer } from '../addresses.js';

/** Whether anything at all answers, with or without CORS headers. */
export const isAnswering = (address: string, signal: AbortSignal): Promise<boolean> =>
  fetch(address, { mode: 'no-cors', credentials: 'omit', cache: 'no-store', signal }).then(
    () => true,
    () => false,
  );

/**
 * Runs `probe` as another site would: in a sandbox, whose origin no host knows and from which no script can reach
 * this page. `probe` is sent as text, so it must refer to nothing outside itself. Undefined if time runs out.
 */
export function fromAnotherSite<Given, Result>(
  probe: (given: Given) => Promise<Result>,
  given: Given,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<script>onmessage = async ({ data, ports }) => ports[0].postMessage(await (${probe})(data))</script>`;
  const { port1, port2 } = new MessageChannel();
  frame.onload = () => frame.contentWindow?.postMessage(given, '*', [port2]);
  document.body.append(frame);
  return new Promise<Result | undefined>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data as Result);
    signal.addEventListener('abort', () => resolve(undefined));
    if (signal.aborted) resolve(undefined);
  }).finally(() => frame.remove());
}

const isInsecure = (address: string): boolean => address.startsWith('http:') && !isOnThisComputer(address);

export const silenceAt = (address: string): string =>
  isInsecure(address) && location.protocol === 'https:'
    ? `A secure page, such as this one, may not load ${address}. Use an address that begins with https://.`
    : `Nothing answers at ${address}. Check its spelling, and whether it begins with https:// or http://.`;

/** Whom an address will fail although it works here. */
export function limitsOf(address: string): string[] {
  if (isOnThisComputer(address))
    return ['This address works only on your own computer. Give a public one before you publish.'];
  return isInsecure(address) ? ['A page whose address begins with https:// can’t use this http:// one.'] : [];
}
