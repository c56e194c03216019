// The download: one folder that plays when served, in a frame, and from disk.
import { OWN_FILES } from '../catalogue.js';
import type { Blueprint } from '../blueprint.js';
import { bytesOf, fileNameOf, type ImagePicture } from '../picture.js';
import type { Files } from './download.js';
import { escaped, indented, markupOf } from './markup.js';

export const FOLDER_SCRIPT = 'game.min.js';
const PICTURE_COPIES = 'pictures/copies.js';

const pathOf = (picture: ImagePicture): string => `pictures/${fileNameOf(picture)}`;

const SCRIPT_TAG = `<script src="${FOLDER_SCRIPT}"></script>`;
const COPIES_TAG = `<script>
  // From disk or in a sandbox, a browser won't let the game read the pictures' files. It gets copies of them instead.
  if (location.protocol === 'file:' || origin === 'null') document.write('<script src="${PICTURE_COPIES}"><\\/script>');
</script>`;

/** A picture whose address has been edited since keeps that address. */
const copiesOf = (images: ImagePicture[]): string => `{
  const copies = ${JSON.stringify(Object.fromEntries(images.map((image) => [pathOf(image), image.source])))};
  for (const image of document.images) image.src = copies[image.getAttribute('src')] ?? image.src;
}
`;

function pageOf(blueprint: Blueprint, hasImages: boolean): string {
  const { title, game } = blueprint;
  const body = [markupOf(blueprint, { addressOf: pathOf }), ...(hasImages ? [COPIES_TAG] : []), SCRIPT_TAG];
  return `<!doctype html>
<html lang="${game.attributes.lang ?? 'en'}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escaped(title)}</title>
    <link rel="icon" href="data:," />
    <style>
      html, body, ${game.tag} { height: 100%; margin: 0; font-family: system-ui, sans-serif; }
      ${game.tag}:not(:defined) { display: none; }
    </style>
  </head>
  <body>
    <noscript>This game needs JavaScript.</noscript>
${indented(body.join('\n'), 4)}
  </body>
</html>
`;
}

export async function folderOf(blueprint: Blueprint): Promise<Files> {
  const images = blueprint.pictures.flatMap(([, picture]) => ('source' in picture ? [picture] : []));
  const addresses = [
    [FOLDER_SCRIPT, `folder-scripts/${blueprint.game.tag}.js`],
    ['LICENSES.txt', `${OWN_FILES}LICENSES.txt`],
    ...images.map((image) => [pathOf(image), image.source]),
  ];
  const fetched = await Promise.all(addresses.map(async ([path, address]) => [path, await bytesOf(address)]));
  const encoder = new TextEncoder();
  return {
    'index.html': encoder.encode(pageOf(blueprint, images.length > 0)),
    ...(Object.fromEntries(fetched) as Files),
    ...(images.length > 0 && { [PICTURE_COPIES]: encoder.encode(copiesOf(images)) }),
  };
}
