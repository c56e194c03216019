import { el } from './fields.js';
import type { BlockAttributes } from './settings.js';

const prepared = new WeakSet<Document>();

/** The editor's canvas is a frame in some versions and views and not in others, so the element says where it is. */
function loadScriptsFor(element: HTMLElement | null): void {
  const page = element?.ownerDocument;
  if (!page || prepared.has(page)) return;
  prepared.add(page);
  for (const src of [arcadeElementsEditor.script, arcadeElementsEditor.pageScript])
    page.head.append(Object.assign(page.createElement('script'), { src }));
}

/** Clicks and the focus are the editor's, which selects the block with them. The notes can still be read aloud. */
function showOnly(wrapper: HTMLElement | null): void {
  loadScriptsFor(wrapper);
  if (!wrapper) return;
  new MutationObserver(() => {
    for (const element of wrapper.querySelectorAll<HTMLElement>('.arcade-elements')) element.inert = true;
  }).observe(wrapper, { childList: true, subtree: true });
}

/** What the PHP will write in the post, with its notes for the author. */
const rendered = (block: string, { version, settings }: BlockAttributes): wp.View =>
  el(wp.serverSideRender, { block, attributes: { version, settings }, httpMethod: 'POST' });

export const preview = (block: string, attributes: BlockAttributes): wp.View =>
  el('div', { ref: showOnly }, rendered(block, attributes));

/** A game that can be played. */
export const trial = (block: string, attributes: BlockAttributes): wp.View =>
  el('div', { ref: loadScriptsFor, className: 'arcade-elements-trial' }, rendered(block, attributes));
