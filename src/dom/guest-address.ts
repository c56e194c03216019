/**
 * `<arcade-scores>` shows games that its page may not have. On each it sets this to the address of a page that does,
 * so that their challenge links lead there.
 */
export const GUEST_ADDRESS = Symbol.for('arcade-elements:address');

export const guestAddressOf = (game: object): string | undefined =>
  (game as { [GUEST_ADDRESS]?: string })[GUEST_ADDRESS];

/** An iframe's page sets this on its game, to the address of the page around it. */
export const OUTER_ADDRESS = Symbol.for('arcade-elements:outer-address');

export const outerAddressOf = (game: object): string | undefined =>
  (game as { [OUTER_ADDRESS]?: string })[OUTER_ADDRESS];
