// Who is playing: someone whom the host has signed in, a kiosk's passer-by, or the player whom the browser remembers.
import type { ElementHost } from '../contract/host.js';
import type { Ownership } from '../contract/ranking.js';
import { hash } from '../core/hash.js';
import type { Shelf } from '../storage/shelf.js';
import { Membership, newPlayerId } from './membership.js';

const KIOSK = 'kiosk';

/** Only to tell one player's runs from another's in this browser. It is the server that checks the token. */
function subjectOf(token: string): string {
  try {
    const claims = atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    return String((JSON.parse(claims) as { sub?: unknown }).sub);
  } catch {
    return '';
  }
}

export const tokenOf = ({ setting }: ElementHost): string | undefined =>
  (setting('playerToken') as string | null) ?? undefined;

/** It stays the same when a token is renewed, and may be stored, which the token may not. */
export function guestOf(host: ElementHost): string | undefined {
  const token = tokenOf(host);
  if (token) return `signed-in ${hash(subjectOf(token))}`;
  return host.setting('kiosk') ? KIOSK : undefined;
}

export const isSignedIn = ({ guest }: Partial<Ownership>): boolean => !!guest && guest !== KIOSK;

/** A signed-in player has an id too, for a server of the first release, which knows no tokens. */
export function ownerOfNextRun(host: ElementHost, shelf: Shelf, server: string): Ownership {
  const guest = guestOf(host);
  if (guest === KIOSK) return { guest, playerId: newPlayerId() };
  return { guest, playerId: new Membership(shelf, guest ? `${server} ${guest}` : server).playerId };
}
