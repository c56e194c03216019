import type { ItemKind } from '../../rules/state.js';
import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { box, type Context, fill, outlined, oval, radial, square, stroke } from '../../../../kit/paint.js';
import { BONE, INK, RED, THORNS, TURQUOISE } from './palette.js';
import { SPIKES, sunOf } from './shared.js';

export const WALL_CELLS = 1;

/** Classic's wall ends the run, so it is a row of obsidian blades on red. */
export function paintDeadlyWall(context: Context, length: number): void {
  fill(context, box(-1, -1, length + 1, 1), '#c4201c');
  let blades = 'M-1-1H' + length;
  for (let x = length; x > 0; x--) blades += `V-.8l-.25.95-.25-.95-.25.6-.25-.6`;
  fill(context, `${blades}V0H-1z`, INK);
  stroke(context, `M-1-1H${length}`, RED, 0.1);
}

const gemstone = square(1.6, (context) => {
  outlined(context, 'M-44-62H44L82-16 0 84-82-16z', '#1aa9c4', INK, 9);
  fill(context, 'M-44-62L-30-16H-82zM44-62L30-16H0z', '#6ff0e8');
  fill(context, 'M-44-62H44L30-16H-30z', '#c8fff8');
  fill(context, 'M-30-16H30L0 84z', TURQUOISE);
  fill(context, 'M30-16H82L0 84z', '#12739e');
});

const heart = square(1.5, (context) => {
  const shape = 'M0-38C14-80 82-74 82-20C82 20 36 48 0 82C-36 48-82 20-82-20C-82-74-14-80 0-38';
  outlined(context, shape, radial(context, -30, -34, 130, '#ffb0c8', '#ff4f8c', '#c01c60'), INK, 10);
  stroke(context, 'M-58-22Q-56-46-34-46', '#fffc', 12);
});

export const ITEMS: Record<ItemKind, { sprite: Sprite; light: number }> = {
  sun: { sprite: sunOf(2), light: 0xffc040 },
  gemstone: { sprite: gemstone, light: 0x50f0e8 },
  heart: { sprite: heart, light: 0xff7aa8 },
};

/** In the order of their slots, which is from the commonest to the rarest. */
const PIECES: ItemKind[] = ['heart', 'gemstone', 'sun'];

/** A host's picture is edged in its item's light, which tells its worth. */
export function itemOf({ pieces }: OwnArt, kind: ItemKind): Sprite {
  const { sprite, light } = ITEMS[kind];
  return pieces?.[PIECES.indexOf(kind)]?.sprite(1.9, { rim: light }) ?? sprite;
}

export const spikesOf = ({ hazard }: OwnArt): Sprite => hazard?.sprite(2, { thorns: THORNS }) ?? SPIKES;

/** Points right, from the edge of the view toward an item beyond it. */
export const MARKER = square(2.4, (context) => {
  outlined(context, 'M40-38L86 0 40 38z', BONE, INK, 5);
  outlined(context, oval(0, 0, 52), '#0c1220', BONE, 5);
});
