import type { CSSResult } from 'lit';
import type { ElementHost } from '../contract/host.js';
import type { Styles } from '../contract/lit.js';

/** Each is made once, and shared by every element. */
const made = new Map<Styles, CSSResult>();

export function adoptStyles({ addStyles, lit }: ElementHost, styles: Styles): void {
  const result = made.get(styles) ?? styles(lit.css);
  made.set(styles, result);
  addStyles(result);
}
