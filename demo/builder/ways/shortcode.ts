// The shortcodes of the WordPress plug-in. docs/wordpress.md has their syntax.
import type { Blueprint, ElementPlan } from '../blueprint.js';
import type { Attributes } from '../design.js';
import { asPng, bytesOf, fileNameOf, type ImagePicture, isDrawing } from '../picture.js';
import type { Files } from './download.js';
import { textOf } from './markup.js';

const percentCode = (character: string): string =>
  `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** WordPress's editors rewrite entities, but leave percent codes alone. */
const escaped = (text: string): string => text.replace(/["&<>[\\\]\n]|%(?=[\da-f]{2})/gi, percentCode);
const escapedAddress = (address: string): string => address.replace(/[[\]']/g, percentCode);

/** The Media Library refuses SVG. */
const mediaNameOf = (image: ImagePicture): string =>
  isDrawing(image) ? `${image.stem}.png` : fileNameOf(image);

function shortcode(name: string, values: Attributes): string {
  const pairs = Object.entries(values).map(
    ([key, value]) => ` ${key}="${(key === 'server' ? escapedAddress : escaped)(textOf(value))}"`,
  );
  return `[${name}${pairs.join('')}]`;
}

const settingsOf = ({ attributes, theme }: ElementPlan): Attributes => ({ ...attributes, ...theme });

export function shortcodesOf({ game, pictures, endings, scores }: Blueprint): string {
  const pictureValues = pictures.flatMap(([slot, picture]) => [
    [slot, 'emoji' in picture ? picture.emoji : mediaNameOf(picture)],
    ...(picture.name ? [[`${slot}-alt`, picture.name]] : []),
  ]);
  const code = shortcode('arcade', {
    game: game.tag,
    ...settingsOf(game),
    // Without it, a site that has a score server would rank the game.
    server: game.attributes.server ?? 'off',
    ...(Object.fromEntries([...pictureValues, ...endings]) as Attributes),
  });
  return scores ? `${code}\n\n${shortcode('arcade_scores', settingsOf(scores))}` : code;
}

/** The pictures, under the names by which the shortcode finds them in the Media Library. */
export async function mediaOf({ pictures }: Blueprint): Promise<Files> {
  const files: Files = {};
  // One drawing in two slots is one file, and the later slot is the larger.
  for (const [slot, picture] of pictures)
    if ('source' in picture)
      files[mediaNameOf(picture)] = await bytesOf(
        isDrawing(picture) ? await asPng(picture, slot) : picture.source,
      );
  return files;
}
