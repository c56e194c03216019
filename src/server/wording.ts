export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const MAX_QUOTED_LENGTH = 80;

/** What someone typed, short enough to repeat to them. */
export const quoted = (typed: string): string =>
  `"${typed.length > MAX_QUOTED_LENGTH ? `${typed.slice(0, MAX_QUOTED_LENGTH)}…` : typed}"`;
