// A player is stored under the id that their browser made up, or under the `sub` of their token with a mark before it.
// A browser's id is printable ASCII and the mark is not, so an anonymous player can never stand for a signed-in one.
const SIGNED_IN_MARK = '§';

export const ANONYMOUS_ID = /^[ -~]{1,128}$/;

export const signedInPlayer = (sub: string): string => SIGNED_IN_MARK + sub;

export const isSignedIn = (player: string): boolean => player.startsWith(SIGNED_IN_MARK);

/** The id that the host, or the browser, knows them by. It is for the owner's eyes alone. */
export const idOf = (player: string): string =>
  isSignedIn(player) ? player.slice(SIGNED_IN_MARK.length) : player;
