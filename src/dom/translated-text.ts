/**
 * Call it before Lit draws again. A page translator puts a `<font>` in place of each text node, and Lit would go on
 * writing that node's `data` to no effect. This makes such a write bring back a text node, which is translated afresh.
 */
export function reviveTranslatedText(root: ParentNode): void {
  for (const font of root.querySelectorAll('font'))
    Object.defineProperty(font, 'data', {
      configurable: true,
      set: (text: string) => font.replaceWith(text),
    });
}
