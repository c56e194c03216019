import type { Sprite } from '../../../../contract/sprite.js';
import { ball, drawing, symmetric } from './pixels.js';

const FIRST = '..YYYY... .YLYYYYgL YYYYYYYgL yyyyyyyy .hSKSKS .hSSSSS';
/** The second player's helmet has a crest, so that the two differ in more than colour. */
const SECOND = '.R.RR.R.. .CWCCCCgL CCCCCCCgL cccccccc .bSKSKS .bSSSSS';

function poses(head: string): Record<'standing' | 'striding' | 'leaping', Sprite> {
  const [standing, striding, leaping] = [
    '.LLhhhhL .SBBBBBS ..bb.bb',
    '.LLhhhhLS S.BBBBB .bb...bb',
    'SLLhhhhLS ..BBBBBb .bb',
  ].map((body) => drawing(`${head} ${body}`));
  return { standing, striding, leaping };
}

export const PLAYERS = [poses(FIRST), poses(SECOND)];
export const PLAYER_TINTS = [0xffd83a, 0x5cf4f0];

export const BOMB = ball(4, [0xfff0d0, 0x1c1834, 0x38345c, 0x8488c0]);
export const BOMB_FLASH = ball(4, [0xffffff, 0xc81e32, 0xff4a3a, 0xffb070]);
export const FUSE = drawing('..S .S. ww.');
export const FLAME = symmetric('.Y YW .Y', 0xff7a24);
export const MARKER = symmetric('WWW .WW ..W');
