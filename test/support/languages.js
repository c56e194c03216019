import { WIDE_FONT } from './wide-font.js';

/** Runs in a page: lists what spills out of an element's frame, or out of its own box, or needs scrolling to. */
function overflowsOf(element) {
  const frame = element.getBoundingClientRect();
  const found = [];
  const isShown = (node) =>
    node.checkVisibility() &&
    !node.closest('.unseen, thead, svg, .backdrop, .off, [role=grid]') &&
    getComputedStyle(node).clipPath === 'none';
  const isWithin = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  for (const node of [...element.shadowRoot.querySelectorAll('*')].filter(isShown)) {
    const name = `${node.className || node.localName} "${node.textContent.trim().slice(0, 30)}"`;
    const box = node.getBoundingClientRect();
    if (node.matches('.screen, .page, .readouts, .frame') && node.scrollWidth > node.clientWidth + 1)
      found.push(`${name} is too wide`);
    if (node.matches('.screen') && node.scrollHeight > node.clientHeight + 1)
      found.push(`${name} is ${node.scrollHeight - node.clientHeight} px too tall`);
    if (
      node.matches('button, .title, .hint, .banner') &&
      !node.closest('.page') &&
      (!isWithin(box, frame) || box.top < frame.top || box.bottom > frame.bottom + 1)
    )
      found.push(`${name} leaves the frame`);
    for (const text of [...node.childNodes].filter(
      (child) => child.nodeType === Node.TEXT_NODE && child.data.trim(),
    )) {
      const range = new Range();
      range.selectNode(text);
      if (
        !isWithin(
          range.getBoundingClientRect(),
          node.closest('button, .screen')?.getBoundingClientRect() ?? frame,
        )
      )
        found.push(`${name} spills`);
      // By each line's middle, since a tall font's empty ascent and descent may stick out unseen.
      const holder = node.closest('button, .hud, .transport')?.getBoundingClientRect();
      const middles = [...range.getClientRects()].map(({ top, bottom }) => (top + bottom) / 2);
      if (holder && middles.some((middle) => middle < holder.top + 4 || middle > holder.bottom - 4))
        found.push(`${name} has too many lines`);
    }
  }
  return found;
}

/** Runs in a page: sets its language, and waits until every element shows it. */
export async function speak(lang) {
  // The build shortens the names of an element's `language` and of its `isAwaited`, which is that one's only flag.
  const flagsOf = (element) =>
    Object.values(Object.values(element).find((member) => member?.override) ?? {}).filter(
      (value) => typeof value === 'boolean',
    );
  const elements = [...document.querySelectorAll('body > *')].filter(({ updateComplete }) => updateComplete);
  if (!elements.length || elements.some((element) => flagsOf(element).length !== 1))
    throw new Error('The build has renamed what tells a test that a language has come.');
  document.documentElement.lang = lang;
  await Promise.resolve();
  while (elements.some((element) => flagsOf(element)[0])) await new Promise((resolve) => setTimeout(resolve));
  await Promise.all(elements.map(({ updateComplete }) => updateComplete));
}

/** In the element's own fonts and in the wide one. In one call, so that the browser needn't paint each language. */
export function overflowsIn(page, selector, codes) {
  return page.evaluate(`(async () => {
    const element = document.querySelector('${selector}');
    const found = [];
    for (const font of ['${WIDE_FONT}', '']) {
      element.style.setProperty('--arcade-font', font);
      for (const code of ${JSON.stringify(codes)}) {
        await (${speak})(code);
        found.push(...(${overflowsOf})(element).map((fault) => (code + ' ' + font).trim() + ': ' + fault));
      }
    }
    return found;
  })()`);
}
