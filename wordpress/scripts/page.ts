// Follows the games' script on a page.

/** The PHP keeps a reward in an attribute, where nothing that strips tags can lay it bare. */
function unpackRewards({ target }: Event): void {
  const selector = '.arcade-elements > template[data-text]';
  for (const template of (target as Element).querySelectorAll<HTMLTemplateElement>(selector)) {
    const paragraph = document.createElement('div');
    paragraph.innerText = template.dataset.text ?? '';
    template.content.replaceChildren(paragraph);
    delete template.dataset.text;
  }
}

/** An optimiser may have sent the script to a CDN without CORS headers. The site has it at the same path. */
function fallBackToOwnCopy(): void {
  const address = document.querySelector<HTMLScriptElement>('script#arcade-elements-js')?.src;
  if (!address || customElements.get('arcade-scores')) return;
  const { pathname, search } = new URL(address);
  document.head.append(Object.assign(document.createElement('script'), { src: pathname + search }));
}

document.addEventListener('game-state', unpackRewards);
fallBackToOwnCopy();

export {};
