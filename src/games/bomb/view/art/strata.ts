export interface Stratum {
  /** Of its rock, from the cracks to the lit edge. */
  shades: [crack: number, dark: number, base: number, light: number, edge: number];
  /** The back wall of a cave in it. */
  wall: number;
  /** The width and height of its stones. Each divides 128. */
  stone: [width: number, height: number];
}

/** In the rules' order: soil, clay, stone, ice, crystal and magma rock. */
const STRATA: Stratum[] = [
  {
    shades: [0x5c3428, 0x7c4a30, 0x905a38, 0xa86e44, 0xf0b878],
    wall: 0x2c2038,
    stone: [8, 8],
  },
  {
    shades: [0x7c2830, 0xb04834, 0xc85c3c, 0xe0784a, 0xffc890],
    wall: 0x381830,
    stone: [32, 8],
  },
  {
    shades: [0x283048, 0x506078, 0x64788c, 0x8498a8, 0xd0e8d8],
    wall: 0x142c30,
    stone: [16, 16],
  },
  {
    shades: [0xc8f4ff, 0x5ca4e0, 0x74c0f0, 0x98dcfc, 0xffffff],
    wall: 0x142858,
    stone: [16, 32],
  },
  {
    shades: [0x30145c, 0x5830a8, 0x7444c8, 0x9c68ec, 0xf8c0ff],
    wall: 0x1c1440,
    stone: [8, 16],
  },
  {
    shades: [0xff6420, 0x382030, 0x4c2c38, 0x684048, 0xffa860],
    wall: 0x380c14,
    stone: [16, 16],
  },
];

export const lookOf = (stratum: number): Stratum => STRATA[stratum % STRATA.length];
