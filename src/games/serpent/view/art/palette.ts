export const INK = '#1a0f1c';
export const GOLD = '#f7c548';
export const PALE_GOLD = '#fff1b8';
export const BRONZE = '#7a3c08';
export const TURQUOISE = '#35d6cf';
export const BONE = '#fff8e6';
/** With black, it is the colour of whatever hurts. */
export const RED = '#ff3b30';
/** The same red, round a host's picture. */
export const THORNS = 0xff3b30;
/** The floor over a host's backdrop. */
export const STONE = 0xf4e8d4;
/** The shade under the trees, behind every scene. */
export const JUNGLE = 0x0a2622;

/** The edges of a host's pictures that belong to each end: the sun's gold and the moon's blue. */
export const RIMS = { head: 0xffbe21, tail: 0x7c90f0 };

export interface Skin {
  light: string;
  base: string;
  dark: string;
  /** Its fringe and its crest. */
  plume: string;
}

export const SUN_SKIN: Skin = { light: PALE_GOLD, base: '#ffbe21', dark: '#c46a0a', plume: '#ff8a1e' };
export const MOON_SKIN: Skin = { light: '#fff', base: '#cfdcf5', dark: '#6c7fc0', plume: '#5468d8' };

/** Jade, turquoise, amethyst and gold. */
export const SKINS: Skin[] = [
  { light: '#7cec9c', base: '#1fb364', dark: '#0a6040', plume: '#ff8a1e' },
  { light: '#9cf6f0', base: '#14b2cc', dark: '#0e5690', plume: '#f0509c' },
  { light: '#e6b4ff', base: '#a050e0', dark: '#54229a', plume: TURQUOISE },
  { ...SUN_SKIN, plume: '#14a89c' },
];
