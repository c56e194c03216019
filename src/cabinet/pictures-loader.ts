import type { OwnArt } from '../contract/own-art.js';
import type { Gallery } from '../pictures/gallery.js';
import type { ViewParts } from './view/model.js';

const PICTURES = '[slot^=piece-],[slot=hero],[slot=hazard],[slot=backdrop]';

/** Makes a function that looks for a host's own pictures. It fetches the code for them only on a page that has some. */
export function picturesLoader(
  { host: { element }, cartridge }: ViewParts,
  box: Element,
  onChange: (art: OwnArt) => void,
  signal: AbortSignal,
): () => Promise<unknown> | undefined {
  /** Null if its file can't be had, which leaves the game its own art. */
  let gallery: Gallery | null | undefined;
  let coming: Promise<unknown> | undefined;
  return () => {
    if (gallery !== undefined) return gallery?.look();
    if (element.querySelector(PICTURES) || getComputedStyle(element).getPropertyValue('--arcade-field'))
      coming ??= import('../pictures/gallery.js').then(
        (file) => (gallery = new file.Gallery({ element, cartridge, box, onChange, signal })).look(),
        () => (gallery = null),
      );
    return coming;
  };
}
