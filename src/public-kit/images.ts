// A game's image files: fetched once for the page, and painted for each canvas at the size that they have on it.
import type { OwnArt } from '../contract/own-art.js';
import type { Sprite } from '../contract/sprite.js';
import { newCanvas } from '../pictures/canvas.js';
import { openImage } from '../pictures/open-image.js';
import type { GameDefinition, ImageFile } from './definition.js';

/** Room for an object that grows a little, before it blurs. */
const HEADROOM = 1.5;
const MAX_SIDE_PX = 4096;
const MAX_AREA_PX = 4_000_000;
const SVG = /^data:image\/svg|\.svg([?#]|$)/i;

export interface GameImage extends Required<ImageFile> {
  element: HTMLImageElement;
  /** One frame's, in the field's units. */
  height: number;
  /** Its first frame, for particles. */
  picture: Sprite;
}

async function loadImage(tag: string, name: string, file: ImageFile): Promise<GameImage> {
  const element = await openImage(file.src, true).catch((cause: Error) => {
    throw new Error(`<${tag}> can't load the image "${name}": ${cause.message}.`, { cause });
  });
  const { sliceX = 1, sliceY = 1, anims = {}, pixelArt = false } = file;
  const [across, down] = [element.naturalWidth / sliceX, element.naturalHeight / sliceY];
  if (!across || !down) throw new Error(`The image "${name}" of <${tag}> needs a width and a height.`);
  const { src, width = across } = file;
  const height = (width * down) / across;
  const paint: Sprite['paint'] = (context) => {
    context.imageSmoothingEnabled = !pixelArt;
    context.rect(-width / 2, -height / 2, width, height);
    context.clip();
    context.drawImage(element, -width / 2, -height / 2, width * sliceX, height * sliceY);
  };
  return { src, element, sliceX, sliceY, anims, pixelArt, width, height, picture: { width, height, paint } };
}

export async function loadImages({ rules, images = {} }: GameDefinition): Promise<Map<string, GameImage>> {
  const loading = Object.entries(images).map(async ([name, file]) => {
    const image = await loadImage(rules.tag, name, typeof file === 'string' ? { src: file } : file);
    return [name, image] as const;
  });
  return new Map(await Promise.all(loading));
}

/** The page's own picture for an image of this name, if it has given one. */
export function replacementFor(name: string, { width, height }: GameImage, own: OwnArt): Sprite | undefined {
  if (name === 'backdrop') return own.backdrop?.(width, height);
  const piece = /^piece-([1-5])$/.exec(name);
  const picture =
    name === 'hero' || name === 'hazard' ? own[name] : piece && own.pieces?.[Number(piece[1]) - 1];
  return picture?.sprite(Math.min(width, height));
}

/** Kaboom blends a clear pixel's black into its neighbours, unless that pixel has their colour. */
function spreadEdges({ data, width }: ImageData): void {
  const steps = [-4, 4, -4 * width, 4 * width];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]) continue;
    for (const step of steps) {
      if (!data[at + step + 3]) continue;
      data.copyWithin(at, at + step, at + step + 3);
      break;
    }
  }
}

/** The whole sheet. `density` is the screen's pixels to a unit, and a replacement stands in every frame. */
export function paintImage(image: GameImage, density: number, replacement?: Sprite): ImageData {
  const { element, width, height, sliceX, sliceY, pixelArt } = image;
  const [sheetWidth, sheetHeight] = [width * sliceX, height * sliceY];
  const ownDensity = replacement || SVG.test(image.src) ? Infinity : element.naturalWidth / sheetWidth;
  const scale = Math.min(
    pixelArt && ownDensity < Infinity ? ownDensity : Math.min(ownDensity, density * HEADROOM),
    MAX_SIDE_PX / Math.max(sheetWidth, sheetHeight),
    Math.sqrt(MAX_AREA_PX / (sheetWidth * sheetHeight)),
  );
  const [frameWidth, frameHeight] = [width, height].map((side) =>
    Math.max(1, Math.floor(side * scale + 1e-6)),
  );
  const context = newCanvas(frameWidth * sliceX, frameHeight * sliceY);
  if (replacement) {
    for (let frame = 0; frame < sliceX * sliceY; frame++) {
      const [x, y] = [
        ((frame % sliceX) + 0.5) * frameWidth,
        (Math.floor(frame / sliceX) + 0.5) * frameHeight,
      ];
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      replacement.paint(context);
      context.restore();
    }
  } else {
    context.drawImage(element, 0, 0, context.canvas.width, context.canvas.height);
  }
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  spreadEdges(pixels);
  return pixels;
}
