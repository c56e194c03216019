export const MAX_GRAPHEMES = 20;
/** The longest emoji have 10. Without a limit, one letter under a tower of accents could cover a page. */
const MAX_CODE_POINTS_A_GRAPHEME = 16;
/** No more than this is read of a name: normalising a long pile of accents takes minutes, and segmenting is slow too. */
export const MAX_UTF16_UNITS = MAX_GRAPHEMES * MAX_CODE_POINTS_A_GRAPHEME * 2;

/** A name as it is kept: on one line, without control characters, broken pairs or the marks that reverse text. */
export function cleanName(typed: string): string {
  return typed
    .slice(0, MAX_UTF16_UNITS)
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/ +/g, ' ')
    .normalize()
    .trim();
}

/** As much of a name as a board takes, in characters as a reader counts them. */
export function clipName(name: string): string {
  const graphemes = [...new Intl.Segmenter('en').segment(name.slice(0, MAX_UTF16_UNITS))];
  return graphemes
    .slice(0, MAX_GRAPHEMES)
    .map(({ segment }) => [...segment].slice(0, MAX_CODE_POINTS_A_GRAPHEME).join(''))
    .join('');
}

/** A name from anywhere, made fit to send. */
export const fitName = (typed: string): string => clipName(cleanName(typed)).trim();
