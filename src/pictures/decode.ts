// Turns what a slot holds into a small canvas, before the run, so that no frame pays for a large file.
import { colourFrom, type Context, newCanvas } from './canvas.js';
import { openImage } from './open-image.js';
import { checkEmoji, type Slotted } from './slots.js';

/** Beyond this, decoding could take more memory than a phone gives a page. */
const MAX_PIXELS = 64_000_000;
/** Up to this, decoding takes too little time to be worth another thread. */
const QUICK_PIXELS = 1_000_000;
/** What a browser calls the size of an SVG that has none. An older Firefox says 0. */
const UNSIZED = { width: 300, height: 150 };
/** An unsized SVG is laid out in this, as it would be in a window. It has the same shape, for a picture that truly has that size. */
const SVG_WINDOW = [2048, 1024] as const;
/** Fainter pixels, such as the end of a shadow, don't count as part of the shape. */
const FAINT = 24;
/** The rocket and the aeroplane, as the usual emoji fonts draw them. */
const ASLANT = ['\u{1f680}', '\u2708'];

export interface Decoded {
  /** Without its clear margins. */
  canvas: HTMLCanvasElement;
  /** It fills its rectangle, so it has no shape of its own. */
  isPhoto: boolean;
  colour: number;
  /** It is a craft that points to its top right corner. */
  isAslant?: boolean;
}

function drawnText(text: string, px: number): Context {
  checkEmoji(text);
  const context = newCanvas(px);
  context.font = `${0.6 * px}px system-ui, sans-serif`;
  context.font = `${0.6 * px * Math.min(1, (0.9 * px) / context.measureText(text).width)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = '#888';
  context.fillText(text, px / 2, px / 2);
  return context;
}

/** Only a file's own bytes are decoded off the page's thread. The fetch finds them in the cache. */
async function shrunk(url: string, resizeWidth: number, resizeHeight: number): Promise<ImageBitmap> {
  const file = await (await fetch(url, { cache: 'force-cache' })).blob();
  return createImageBitmap(file, { resizeWidth, resizeHeight, resizeQuality: 'high' });
}

async function drawnImage(url: string, px: number): Promise<Context> {
  const image = await openImage(url, true);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MAX_PIXELS)
    throw new Error(`at ${width} × ${height} it is over ${MAX_PIXELS / 1e6} megapixels`);
  if (!width || !height || (width === UNSIZED.width && height === UNSIZED.height)) {
    const context = newCanvas(...SVG_WINDOW);
    context.drawImage(image, 0, 0, ...SVG_WINDOW);
    return context;
  }
  const scale = px / Math.max(width, height);
  const context = newCanvas(width * scale, height * scale);
  const { canvas } = context;
  // An SVG can't be shrunk that way, nor any file where the page's policy forbids the fetch.
  const small =
    width * height > QUICK_PIXELS && (await shrunk(url, canvas.width, canvas.height).catch(() => undefined));
  context.drawImage(small || image, 0, 0, canvas.width, canvas.height);
  if (small) small.close();
  return context;
}

function trimmed(context: Context): Decoded {
  const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const sums = [0, 0, 0];
  let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3] < FAINT) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
      for (let channel = 0; channel < 3; channel++) sums[channel] += data[at + channel];
      count++;
    }
  }
  if (!count) throw new Error('the picture is blank');
  const shape = newCanvas(right - left, bottom - top);
  shape.drawImage(context.canvas, -left, -top);
  const isPhoto = count === shape.canvas.width * shape.canvas.height;
  return { canvas: shape.canvas, isPhoto, colour: colourFrom(sums, 1 / count) };
}

/** `px` is the length of the longer side. It rejects with an error whose message names the cause. */
export async function decode({ url, text }: Slotted, px: number): Promise<Decoded> {
  if (url) return trimmed(await drawnImage(url, px));
  return { ...trimmed(drawnText(text, px)), isAslant: ASLANT.some((emoji) => text.startsWith(emoji)) };
}
