export interface Stratum {
  /** From the deepest shadow to the lit edge. */
  shades: [dark: number, band: number, base: number, light: number];
  speck: number;
  /** Things buried in it: rows of `#` and `o` in the two colours that follow. */
  curios: [rows: string, main: number, second: number][];
}

const BONE = 0xf4ead2;
const GOLD = 0xffd24a;

/** In the order of the rules' `STRATA`. */
const STRATUM_LOOKS: Stratum[] = [
  {
    shades: [0x4a2a22, 0x7a4630, 0x8c5638, 0xc88a52],
    speck: 0xb07a4c,
    curios: [
      ['##....## .######. .oooooo. oo....oo', BONE, 0xc9b896],
      ['.##...#o #..#..#. #...##..', 0xf08c98, 0x4a2a22],
    ],
  },
  {
    shades: [0x6a2430, 0xb04a38, 0xc45e3e, 0xf8a06a],
    speck: 0xe0864e,
    curios: [
      ['.#####. ..###.. .#####. #o#o#o# ####### .#####. ..###..', 0xf0c884, 0x2a8a8a],
      ['###..... #.###### ooo..o.o', GOLD, 0xc88a1e],
    ],
  },
  {
    shades: [0x2c3048, 0x565c78, 0x666e8a, 0xa8b2c8],
    speck: 0x8890aa,
    curios: [
      ['.#####. ####### #oo#oo# ####### .#o#o#.', BONE, 0x2c3048],
      ['.#####. #oooo## #o###o# #o#ooo# #o##### .#.....', 0xd8d0b8, 0x7c7468],
    ],
  },
  {
    shades: [0x3a6cb0, 0x7cc0e8, 0x94d4f2, 0xffffff],
    speck: 0xd4f2ff,
    curios: [
      ['..####..# .#o###### ..####..#', 0xf88a5a, 0x203058],
      ['#.#.# .#o#. ##o## .#o#. #.#.#', 0xffffff, 0xd4f2ff],
    ],
  },
  {
    shades: [0x2c1654, 0x5c34a0, 0x7042b8, 0xd4a0ff],
    speck: 0xb07af0,
    curios: [
      ['..#.. .##o. ###oo .##o. ..o..', 0x8cfff0, 0x2ab8c8],
      ['.#o... .#o.#o .#o.#o ##o#oo', 0xffb4ec, 0xe050b8],
    ],
  },
  {
    shades: [0x1c0c14, 0x44242c, 0x563036, 0xff8a3a],
    speck: 0xe8502a,
    curios: [
      ['##...... .o##..#. ...o##o. ....o..#', 0xff7a2a, GOLD],
      ['#.#.# ##### #o#o#', GOLD, 0xe8304a],
    ],
  },
];

export const lookOf = (stratum: number): Stratum => STRATUM_LOOKS[stratum % STRATUM_LOOKS.length];
