// How a page writes a picture: an image, or an emoji, in one of the element's slots.

const MAX_EMOJI_LENGTH = 32;

export interface Slotted {
  slot: string;
  /** Its `alt` or its label. */
  name: string;
  /** Empty for an emoji. */
  url: string;
  text: string;
}

function urlOf(element: Element): string {
  if (element.matches('svg'))
    return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(element))}`;
  const image = element as HTMLImageElement;
  return element.matches('img') ? image.currentSrc || image.src : '';
}

/** The slot's element may wrap the image, as `<picture>` does. */
export function slotted(game: Element, slot: string): Slotted | undefined {
  const child = game.querySelector(`:scope > [slot="${slot}"]`);
  if (!child) return undefined;
  const image = child.matches('svg') ? child : (child.querySelector('img, svg') ?? child);
  const name = child.getAttribute('aria-label') ?? image.getAttribute('alt') ?? '';
  // WordPress turns an emoji into an image from its own server, which a page didn't ask us to fetch.
  if (image.matches('img.emoji'))
    return { slot, name: child.ariaLabel?.trim() ?? '', url: '', text: image.getAttribute('alt') ?? '' };
  return { slot, name: name.trim(), url: urlOf(image), text: child.textContent.trim() };
}

/** Throws an error whose message ends `warnOfPicture`'s sentence. */
export function checkEmoji(text: string): void {
  if (!text) throw new Error('the slot holds neither an image nor an emoji');
  if (text.length > MAX_EMOJI_LENGTH) throw new Error('its text is too long to be an emoji');
}

/** Calls back when what `slotted` gives may have changed. */
export function watchSlots(game: Element, onChange: () => void): MutationObserver {
  const changes = new MutationObserver(onChange);
  changes.observe(game, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['slot', 'src', 'alt', 'aria-label'],
  });
  return changes;
}

export function warnOfPicture(game: Element, { slot, url }: Slotted, cause: string): void {
  const address = url && !url.startsWith('data:') ? ` (${url})` : '';
  console.warn(`<${game.localName}> keeps its own art in place of slot="${slot}"${address}: ${cause}.`);
}
