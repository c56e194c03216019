import { hash } from '../../src/core/hash.js';

export interface ImagePicture {
  /** What screen readers and Help call it. */
  name: string;
  /** A `data:` address. */
  source: string;
  /** A name without an ending that any host leaves as it is, and that no other picture has. */
  stem: string;
}

export type Picture = ImagePicture | { name: string; emoji: string };

const ENDINGS: Record<string, string | undefined> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/webp': 'webp',
  'image/svg+xml': 'svg',
};
export const PICTURE_TYPES = Object.keys(ENDINGS);

const MEGA = 1_000_000;
const MAX_FILE_BYTES = 20 * MEGA;
const MAX_PIXELS = 64 * MEGA;
/** A larger picture is scaled down, since a snippet holds its pictures and every reader fetches them. */
const MAX_UNTOUCHED_BYTES = 50_000;
const SIDES_PX: Record<string, number | undefined> = { hero: 512, logo: 800, backdrop: 1400, poster: 1400 };
const PIECE_SIDE_PX = 256;
const QUALITY = 0.82;

const typeOf = (source: string): string => source.slice('data:'.length, source.indexOf(';'));
export const isDrawing = ({ source }: ImagePicture): boolean => typeOf(source) === 'image/svg+xml';
export const fileNameOf = ({ stem, source }: ImagePicture): string => `${stem}.${ENDINGS[typeOf(source)]}`;

export const bytesOf = async (address: string): Promise<Uint8Array> => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing.`);
  return new Uint8Array(await response.arrayBuffer());
};

/** The name of a file as words: `Crème_brûlée.png` gives “Crème brûlée”. */
export const wordsOf = ({ name }: File): string =>
  name
    .normalize()
    .replace(/(\.(png|jpe?g|jfif|webp|svg))+$/i, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();

function stemFor(words: string, source: string): string {
  const plainWords = words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 40);
  return [...(plainWords.match(/[a-z\d]+/g) ?? ['picture']), hash(source).toString(36)].join('-');
}

const dataAddressOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/** It has its size, but its pixels are decoded only once it is drawn. */
const imageOf = (source: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = source;
  });

/** At the size that its slot can show. A browser that can't write the type writes PNG. */
function redrawn(image: HTMLImageElement, slot: string, type: string): string {
  // Firefox gives no size to an SVG that states none.
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 300];
  const fit = (SIDES_PX[slot] ?? PIECE_SIDE_PX) / Math.max(width, height);
  const scale = typeOf(image.src) === 'image/svg+xml' ? fit : Math.min(1, fit);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(type, QUALITY);
}

export const asPng = async ({ source }: ImagePicture, slot: string): Promise<string> =>
  redrawn(await imageOf(source), slot, 'image/png');

const refusal = ({ name }: File, cause: string): Error => new Error(`“${name}” ${cause}.`);

/** Throws a sentence that names the file, if its type or size rules it out. It reads none of the file. */
export function checkFile(file: File): void {
  if (!ENDINGS[file.type]) throw refusal(file, 'is not a PNG, JPEG, WebP or SVG picture');
  if (file.size > MAX_FILE_BYTES)
    throw refusal(
      file,
      `is too large: ${Math.ceil(file.size / MEGA)} MB, where the most is ${MAX_FILE_BYTES / MEGA} MB`,
    );
}

/** For a file that has passed `checkFile`. It rejects with such a sentence too. */
export async function readPicture(file: File, slot: string): Promise<Omit<ImagePicture, 'name'>> {
  const image = await dataAddressOf(file)
    .then(imageOf)
    .catch(() => Promise.reject(refusal(file, 'is damaged, or is not the picture that its name says')));
  const { naturalWidth: width, naturalHeight: height, src: original } = image;
  if (file.type !== 'image/svg+xml' && width * height > MAX_PIXELS)
    throw refusal(
      file,
      `is too large: ${width} by ${height} pixels, where the most is ${MAX_PIXELS / MEGA} megapixels`,
    );
  const type = file.type === 'image/jpeg' ? file.type : 'image/webp';
  const scaled = file.size > MAX_UNTOUCHED_BYTES ? redrawn(image, slot, type) : original;
  const source = scaled.length < original.length ? scaled : original;
  return { source, stem: stemFor(wordsOf(file), source) };
}

export function isEmoji(text: string): boolean {
  if (text.length > 40) return false;
  const characters = [...new Intl.Segmenter().segment(text)];
  return characters.length === 1 && /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(text);
}
