import type { Host } from '../contract/host.js';
import { guestAddressOf } from '../dom/guest-address.js';

// An address that ends in `#challenge=<replay>` arms the first element of that game, or with `&game=2` the second.

/** The page that a reader should be sent to for this game. */
export const pageAddress = (element: Element): string =>
  guestAddressOf(element) ?? location.href.split('#')[0];

export function linkTo({ element, tag }: Host, replay: string): string {
  const place = [...element.ownerDocument.querySelectorAll(tag)].indexOf(element) + 1;
  return `${pageAddress(element)}#challenge=${replay}${place > 1 ? `&game=${place}` : ''}`;
}

/** The replay of the link that has armed this element, if one has. */
export function linkedReplay({ element, tag, link }: Host): string | undefined {
  const [, replay, linkedTag, place] =
    /#challenge=(([a-z\d-]+)\.[\w.-]*\w)(?:&game=(\d+))?/.exec(link()) ?? [];
  const games = element.ownerDocument.querySelectorAll(tag);
  const armed = games[Number(place) - 1] ?? games[0] ?? element;
  return linkedTag === tag && armed === element && !guestAddressOf(element) ? replay : undefined;
}
