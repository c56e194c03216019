import { FRAME_PERMISSIONS } from '../../../src/core/frame-permissions.js';
import type { Blueprint } from '../blueprint.js';
import { attribute, textOf } from './markup.js';

export const iframeOf = (address: string, title: string): string =>
  `<iframe src="${address.replaceAll('&', '&amp;')}"${attribute('title', title)} height="540" style="display: block; width: 100%; border: 0" allow="${FRAME_PERMISSIONS}" referrerpolicy="no-referrer-when-downgrade" loading="lazy"></iframe>`;

export function embedAddress({ game: { tag, attributes, theme } }: Blueprint, files: string): string {
  const settings = Object.entries({ game: tag, ...attributes, ...theme });
  return `${files}embed.html?${new URLSearchParams(settings.map(([name, value]) => [name, textOf(value)]))}`;
}

/** What of a blueprint has no place in an address. */
export function lostInEmbed({ pictures, endings, scores }: Blueprint): string[] {
  const parts = {
    'your pictures': pictures.length,
    'your words on the last screen': endings.length,
    'the table of scores': scores,
  };
  return Object.entries(parts).flatMap(([name, isWanted]) => (isWanted ? [name] : []));
}
