import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';

/** Crockford's alphabet, which has no letter that can be taken for a digit. */
const CLAIM_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const MAX_TYPED_LENGTH = 256;

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** No id that `idAt` makes at that time or later sorts before it. */
export const firstIdAt = (ms: number): string => Math.floor(ms).toString(16).padStart(12, '0');

let idsMade = 0;

/** Sorts by time, and within a millisecond in the order in which this process made them. */
export const idAt = (ms: number): string =>
  firstIdAt(ms) + (idsMade++ % 2 ** 32).toString(16).padStart(8, '0') + randomHex(6);

export const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

export const keyedDigest = (secret: string, text: string): string =>
  createHmac('sha256', secret).update(text).digest('hex');

/** Reads a claim code however it was copied or dictated. */
export function readClaim(typed: string): string {
  const letters = typed
    .slice(0, MAX_TYPED_LENGTH)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return letters.replace(/(.{4})(?=.)/g, '$1-');
}

/** 60 bits, so that no two runs share one. */
export const newClaim = (): string =>
  readClaim(Array.from({ length: 12 }, () => CLAIM_LETTERS[randomInt(CLAIM_LETTERS.length)]).join(''));
