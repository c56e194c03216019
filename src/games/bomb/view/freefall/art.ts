import type { OwnArt, OwnPicture } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { apart, sprite } from '../../../../kit/paint.js';
import { BLAZE_CHAIN, HURT_RADIUS, SLAB_ROWS } from '../../rules/freefall/blast.js';
import { HEART_CHAIN, type Relic } from '../../rules/freefall/state.js';
import { COLD, HOT } from '../art/finishes.js';
import { ball, drawing, INK, noise, pixels, symmetric } from '../art/pixels.js';

/** The colour of all that hurts, but for the grinder and magma. No rock has it. */
export const POISON = 0x8cff30;

const HEAD =
  '....YYYY..... ..YLLYYYYgL .YYLYYYYYgLW .YYYYYYYYgL yyyyyyyyyyyy .hhSSKSSKS .hSSSKSSKS ..hSSSSSSS ..hhhhSShh';
const miner = (body: string): Sprite => drawing(`${HEAD} ${body}`);

export const MINER = {
  standing: miner('..LLBhhhhL .LLLBBhhBLL .SS.BBBBB.S ...BBBBBB ...BB..BB ..bbb..bbb'),
  striding: miner('..LLBhhhhL .SLLBBhhBLLS ....BBBBB ..BBBBBBBB .bBB....BBb .bb......bb'),
  rising: miner('..LLBhhhhLLS .LLLBBhhBL SS..BBBBBBB ...BBBB.BBb ..bBB....bb ..bb'),
  falling: miner('SLLLBhhhhLLS ..LLBBhhBL ...BBBBBB ..BBBBBBBB .bBB....BBb .bb......bb'),
  diving: miner('.SLLBhhhhLS ...LBBhhB ....BBBB ....BBBB ....BBBB ...bbbbbb'),
};

const BOMBS = {
  plain: ball(6, [0xfff0d0, 0x1c1834, 0x38345c, 0x8488c0]),
  armoured: ball(7, [INK, 0x7c80a4, 0xc4c8e0, 0xffffff]),
  drill: symmetric(
    '...yyy .yyYLL yYYYLL yKKYYK yYKKYY yyYYYY gggggg .wwWWW ..gggg ..wwWW ...ggg ....wW .....W',
    0xfff0d0,
  ),
  cluster: symmetric(
    '.....CC ....CWC .CC.ccc CWCcddd CCcdddd .cddddR ..dddRW .CcdddR CWCdddd CCccddd .cc.CCC ....cWC .....cc',
    0xfff0d0,
  ),
  bomblet: ball(3, [0xfff0d0, 0x1ca0d0, 0x5cf4f0, 0xffffff]),
};
const HOT_BOMB = ball(6, [0xffffff, 0xc81e32, 0xff4a3a, 0xffb070]);

/** Each kind of bomb, and a hot one. A special's steel, drill or bomblets show round a host's picture. */
export function bombsOf(own?: OwnPicture): typeof BOMBS & { hot: Sprite } {
  if (!own) return { ...BOMBS, hot: HOT_BOMB };
  const cased = (casing: Sprite, down = 0): Sprite =>
    sprite(28, 28, (context) => {
      apart(context, () => {
        context.transform(1.3, 0, 0, 1.3, 0, down);
        casing.paint(context);
      });
      own.sprite(13, { rim: INK }).paint(context);
    });
  return {
    plain: own.sprite(15, COLD),
    armoured: cased(BOMBS.armoured),
    drill: cased(BOMBS.drill, 3),
    cluster: cased(BOMBS.cluster),
    bomblet: own.sprite(8, COLD),
    hot: own.sprite(15, HOT),
  };
}

export const FUSE = drawing('...S ..S. .S.. www.');
export const FLAME = symmetric('..y .yY yYW .yY ..y', 0xf83c48);
export const WINGS = [
  symmetric(
    'W............ WWW.......... wWWWW........ .wWWWW....... ..wwww....... ............. .............',
  ),
  symmetric(
    '............. ............. ..WWWW....... .WWWWw....... WWWww........ Www.......... .............',
  ),
];
export const DYNAMITE = symmetric('....L RR.RR SRrSR SRrSR ddddY ddddY SRrSR SRrSR RRrRR');
export const CORD = pixels(4, 1, () => 0xf0d8a0, INK);
export const CRYSTAL = drawing(
  '......W...... .....WPp .....WPp .W...WPp...P .WP..WPp..Pp .WPp.WPp.WPp ..WPpWPpWPp ..WPpWPpWPp ...PpPPpPp ...ppppppp',
);
const GEM = drawing('.WCC. WWCCc CCCcc .Ccc ..c');
const GOLD = drawing('..WWLLY.. .WWLYYYy WLLYYYYyy LYYYYYyyh .YYYYyyh ..YYyyh ...Yyh ....h');

/** A gem and a nugget of gold, or the host's pictures for them. */
export const treasuresOf = ({ pieces }: OwnArt): Sprite[] => [
  pieces?.[0]?.sprite(10, { rim: 0x5cf4f0 }) ?? GEM,
  pieces?.[1]?.sprite(13, { rim: 0xffd83a }) ?? GOLD,
];

export const CREATURES = {
  beetle: drawing(
    '..W...W...W...... ..WW..WW..WW .wWWVwWWVwWW .VVVVVVVVVVVv VVSVVVVVVVvvLLL VVVVVVVVVvvLLKL vVVVVVVVvvvvLLLWW .vvvvvvvvvv.vvW .d.d..d..d.d',
  ),
  bat: symmetric('P.... PP... PPPPP PWWPP PWKPP pPPPP .pPWp ..ppp'),
  imp: symmetric(
    '.......W .W.....W .WW...WW ..WWVVVV ...VVVVV ..VLLVVV WWVLLKVV ..VVLLVV ..vVVVVV ...vKWKW ..WWvVVV .WW..vvW .W.....W',
  ),
};

export const RELIC_PICTURES: Record<Relic, Sprite> = {
  blast: symmetric('.....R .R..RR ..RRRy ..RyyY .RRyYL RRyYLW .RRyYL ..RyyY ..RRRy .R..RR .....R'),
  magnet: symmetric('WWW... www... RRR... RRR... RRR... RRR... RRRR.. rRRRRR .rRRRR ..rrrr'),
  heart: symmetric('.RRR.. RPWRR. RPRRRR RRRRRR rRRRRR .rRRRR ..rRRR ...rRR ....rR .....r'),
  bounce: drawing('..YYYY.... ..YLYY ..YYYY ..YYYYYYY ..yyyyyyy ...CCCC .....cc ...CCCC .....cc ..CCCCCC'),
  boots: symmetric('.www.. .Www.. .Www.. WWww.. gggg.. ...... ..R..W .RRR.W RRRRRR'),
  rope: symmetric('.YYY.... Y...YwwW Y..wY... Y...YwwW .YYY....'),
  greed: GOLD,
  slam: symmetric('YY... yYY.. .yYYY ..yYY YY.yy yYY.. .yYYY ..yYY ...yy'),
  brake: symmetric('wwww .YYY .CYY ..CY ...Y ..CC .CCY .YYY wwww'),
  fan: BOMBS.cluster,
};

/** All that is inside it is hurt. */
export const DANGER = pixels(2 * HURT_RADIUS, 2 * HURT_RADIUS, (x, y) => {
  const inward = HURT_RADIUS - Math.hypot(x, y);
  return inward > 0 && (inward < 1.5 || (inward < 5 && (x + y) % 3 === 0)) && POISON;
});
export const RING = pixels(40, 40, (x, y) => Math.abs(Math.hypot(x, y) - 19) < 0.7 && 0xffffff);

/** A block of a slab: whole, and cracked. */
export const BLOCKS = [false, true].map((isCracked) =>
  pixels(
    21,
    SLAB_ROWS - 2,
    (x, y) => {
      if (isCracked && Math.abs(x - y / 2 - 3 * Math.abs((Math.abs(y) % 4) - 2) + 3) < 1.2) return 0xffb43a;
      if (y < -7 || x < -9) return 0xffffff;
      return y > 6 || x > 9 ? 0x6c6c90 : noise(x * 2, y * 2) < 0.12 ? 0x9ca0bc : 0xc0c4d8;
    },
    INK,
  ),
);

export const SAW = pixels(
  30,
  30,
  (x, y) => {
    const distance = Math.hypot(x, y);
    const tooth = ((Math.atan2(y, x) / Math.PI) * 5 + 5) % 1;
    if (distance > 11 + 4.5 * tooth) return false;
    return distance < 3 ? 0xf83c48 : distance < 7 ? 0x403c60 : distance < 10 ? 0x9ca0bc : 0xf0f4ff;
  },
  INK,
);
/** One plate of the grinder, with a striped lower edge. */
export const PLATE = pixels(22, 32, (x, y) => {
  if (y > 10) return y > 15 || y < 11 ? INK : (x + y + 22.5) % 11 < 5.5 ? 0xffd83a : 0x282038;
  return x > 10 || y < -15 ? 0x1c1428 : x < -10 || y < -14 ? 0x6c4458 : 0x48283c;
});
export const EYE = drawing('RR.......... RLLRR RLWWLRRR .RLWWWLLRRR ..RRRRRRRRRR');
export const VENT = symmetric('...ddd ..dggg .dgyyy dggyLL dggyLW dggyLL .dgyyy ..dggg ...ddd');

export const FINGER = drawing(
  '..WW...... ..WW ..WW ..WWwWw ..WWWWWwW W.WWWWWWW WWWWWWWWW .WWWWWWWW ..WWWWWWw ...wwwww',
);
export const KEY = pixels(
  15,
  15,
  (x, y) => Math.abs(x) + Math.abs(y) < 14 && (y > 5 ? 0x7c80a4 : 0xe8ecff),
  INK,
);
export const CHEVRON = symmetric('W... WW.. .WW. ..WW');

export const SIGNS = '0123456789+×';
export const DIGITS = [
  '.WWW. WW.WW WW.WW WW.WW WW.WW .WWW.',
  '..WW. .WWW. ..WW. ..WW. ..WW. .WWWW',
  'WWWW. ...WW .WWW. WW... WW... WWWWW',
  'WWWW. ...WW .WWW. ...WW ...WW WWWW.',
  'WW.WW WW.WW WW.WW WWWWW ...WW ...WW',
  'WWWWW WW... WWWW. ...WW ...WW WWWW.',
  '.WWW. WW... WWWW. WW.WW WW.WW .WWW.',
  'WWWWW ...WW ...WW ..WW. ..WW. ..WW.',
  '.WWW. WW.WW .WWW. WW.WW WW.WW .WWW.',
  '.WWW. WW.WW WW.WW .WWWW ...WW .WWW.',
  '..... ..W.. ..W.. WWWWW ..W.. ..W..',
  '..... W...W .W.W. ..W.. .W.W. W...W',
].map((rows) => drawing(rows));

/** The colour of a chain's figure and flame, which changes as the miner catches fire and with each heart earned. */
export const chainTint = (chain: number): number =>
  chain < BLAZE_CHAIN ? 0xffffff : ([0xffd040, 0xff8ce0][Math.floor(chain / HEART_CHAIN)] ?? 0x5cf4f0);
