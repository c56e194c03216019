import type { ElementHost } from '../contract/host.js';
import type { Styles } from '../contract/lit.js';

/** Each is made once, and shared by every element. */
const sheets = new Map<Styles, CSSStyleSheet | undefined>();

export function adoptStyles({ root, lit }: ElementHost, styles: Styles): void {
  const sheet = sheets.get(styles) ?? styles(lit.css).styleSheet;
  sheets.set(styles, sheet);
  if (sheet && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
