import type { CSSResult } from 'lit';

/** Lit's sheet can be shared only within the script's own document, so an element in any other gets a copy. */
export function adoptSheet(root: ShadowRoot, { styleSheet, cssText }: CSSResult): void {
  const { defaultView } = root.ownerDocument;
  if (!defaultView) return;
  const sheet = (defaultView === window && styleSheet) || new defaultView.CSSStyleSheet();
  if (sheet !== styleSheet) sheet.replaceSync(cssText);
  root.adoptedStyleSheets.push(sheet);
}
