import type { OwnArt, OwnPicture } from '../../../contract/own-art.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import { paintLettering } from '../../../kit/lettering.js';
import { square } from '../../../kit/paint.js';
import { type Kind, KINDS, type Sweet } from '../rules/board.js';
import { COCOA } from './art/sweets.js';

/** A letter's width, as a share of the height of the type. */
const ADVANCE = 0.62;
/** Of a cell. A host's picture may fill its square, so it shrinks to let a special's backing show. */
const OWN_SIZE = { plain: 0.88, special: 0.68 };
/** Nothing but plaque and its harm has this colour. */
export const SLIME = 0xb4e61e;

export type Painters = Partial<Record<Kind, Sprite['paint']>>;

/** Makes each square picture once, so that the stage paints it once. */
export class Pictures {
  readonly #made = new Map<string, Sprite>();
  readonly #painters: Painters;
  readonly #own: OwnArt;

  constructor(painters: Painters, own: OwnArt) {
    this.#own = own;
    this.#painters = painters;
  }

  square(name: string, size: number, paint: Sprite['paint']): Sprite {
    const picture = this.#made.get(name + size) ?? square(size, paint);
    this.#made.set(name + size, picture);
    return picture;
  }

  /** The host's picture for a kind. */
  ownOf(kind: Kind): OwnPicture | undefined {
    return kind === 'plaque'
      ? this.#own.hazard
      : this.#own.pieces?.[(KINDS as readonly Kind[]).indexOf(kind)];
  }

  sweet({ kind, special }: Pick<Sweet, 'kind'> & Partial<Sweet>, size = 1): Sprite {
    const own = this.ownOf(kind)?.sprite((special ? OWN_SIZE.special : OWN_SIZE.plain) * size, {
      thorns: kind === 'plaque' ? SLIME : undefined,
    });
    return own ?? this.square(kind, size, (context) => this.#painters[kind]?.(context));
  }

  /** Draws a few figures about `x`, `y`. Their `size` is painted, and `scale` is for animation. */
  write(
    batch: Batch,
    text: string,
    x: number,
    y: number,
    size: number,
    tint?: number,
    scale = 1,
    alpha = 1,
  ): void {
    [...text].forEach((letter, at) => {
      const glyph = this.square(`${letter} `, size * 1.25, (context) =>
        paintLettering(context, letter, {
          font: '800 160px system-ui,sans-serif',
          baseline: 58,
          edge: COCOA,
          edgeWidth: 36,
        }),
      );
      batch.sprite(glyph, x + (at - (text.length - 1) / 2) * size * ADVANCE * scale, y, {
        tint,
        scale,
        alpha,
      });
    });
  }
}

/** Draws the left `share` of a sprite, where the whole would be centred on `x`, `y`. */
export function drawShare(
  batch: Batch,
  picture: Sprite,
  x: number,
  y: number,
  share: number,
  tint?: number,
): void {
  const [left, top, bottom] = [x - picture.width / 2, y - picture.height / 2, y + picture.height / 2];
  const right = left + picture.width * share;
  batch.slice(picture, 0, share, [left, top, left, bottom, right, top, right, bottom], { tint });
}
