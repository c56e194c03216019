// Who may open a run on a board, and when.
import type { Identity } from '../scores/protocol.js';
import { endOfDay, isoTime } from './calendar.js';
import type { Board } from './database/tables.js';
import { termsOf } from './games/boards.js';
import type { Player } from './player-tokens.js';
import { Refusal } from './refusal.js';
import type { Services } from './services.js';

function checkTimes({ opens_at: opensAt, closes_at: closesAt }: Board, now: number): void {
  if (closesAt !== null && now >= closesAt)
    throw new Refusal('board-closed', `The board closed at ${isoTime(closesAt)}.`).about(closesAt);
  if (opensAt !== null && now < opensAt)
    throw new Refusal('board-not-open', `The board opens at ${isoTime(opensAt)}.`).about(opensAt);
}

/** Throws if the board takes no run now, from anyone. */
export function checkBoard({ games }: Services, board: Board, now: number): void {
  checkTimes(board, now);
  termsOf(games, board);
}

/** A token that can't be believed is refused on any board, since its player would be listed as someone else. */
export async function identify(
  { readToken, now }: Services,
  board: Board,
  { playerId, playerToken }: Identity,
): Promise<Player | undefined> {
  if (playerToken?.trim()) return readToken(playerToken, now());
  if (board.signed_in)
    throw new Refusal('sign-in', 'The board is for signed-in players, and no player token was sent.');
  return playerId ? { player: playerId, name: null } : undefined;
}

export const banned = (): Refusal => new Refusal('banned', 'This player is banned.');

export function noTriesLeft({ zone, closes_at: closesAt }: Board, now: number): Refusal {
  const moreAt = endOfDay(now, zone);
  if (moreAt >= (closesAt ?? Infinity))
    return new Refusal('no-tries-left', 'No tries are left, and the board closes before there are more.');
  const message = `No tries are left today. There are more at ${isoTime(moreAt)}.`;
  return new Refusal('no-tries-left', message, moreAt - now).about(moreAt);
}
