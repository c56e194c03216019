/** `secondsLeft` reads as "Seconds left". */
export const spelledOut = (key: string): string =>
  key
    .replace(/[A-Z]/g, '-$&')
    .replaceAll('-', ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase());
