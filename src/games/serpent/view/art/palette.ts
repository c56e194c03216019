export const INK = '#070c16';
export const GOLD = '#f7c548';
export const PALE_GOLD = '#fff1b8';
export const TURQUOISE = '#35d6cf';
export const RED = '#e5483c';
export const BONE = '#fff8e6';

export interface Skin {
  light: string;
  base: string;
  dark: string;
  /** The diamonds on its back, and their hearts. */
  mark: string;
  inlay: string;
  plumes: [string, string];
  glow: number;
}

/** Jade, turquoise, gold and flame. */
export const SKINS: Skin[] = [
  {
    light: '#8cf0a8',
    base: '#27b86c',
    dark: '#0d6243',
    mark: GOLD,
    inlay: RED,
    plumes: [RED, GOLD],
    glow: 0x3fe08a,
  },
  {
    light: '#a8f8f4',
    base: '#22bfd0',
    dark: '#105f8c',
    mark: BONE,
    inlay: '#d63c8c',
    plumes: ['#e0489a', GOLD],
    glow: 0x35d6e8,
  },
  {
    light: PALE_GOLD,
    base: '#f2b632',
    dark: '#a55f12',
    mark: '#11868a',
    inlay: BONE,
    plumes: [TURQUOISE, RED],
    glow: 0xffc040,
  },
  {
    light: '#ffc56b',
    base: '#f4622c',
    dark: '#a11c22',
    mark: PALE_GOLD,
    inlay: '#c21f1f',
    plumes: ['#ff9d2e', PALE_GOLD],
    glow: 0xff6a2a,
  },
];
