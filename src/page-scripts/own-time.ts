import { dayFormat, formatMoment, localeFor } from '../scores/board/moments.js';

/** The server writes times in the board's zone. This puts them in the reader's. */
export function showOwnTime(root: ParentNode): void {
  const locale = localeFor(document.documentElement.lang, navigator.languages);
  const days = dayFormat(locale);
  for (const time of root.querySelectorAll('time')) {
    const at = Date.parse(time.dateTime);
    time.textContent = time.matches('.moment') ? formatMoment(at, locale, Date.now()) : days.format(at);
  }
}
