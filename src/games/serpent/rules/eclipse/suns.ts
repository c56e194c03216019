import type { Kind } from './state.js';

export const SUN_TICKS = 2400;

export interface Sun {
  /** The key of its name. */
  name: string;
  /** The ticks of one step of the serpent. */
  beat: number;
  /** How many demons come together, and how many ticks apart. */
  pack: number;
  packTicks: number;
  /** The captives in one ring that win its seal. */
  seal: number;
  /** What only this sun brings: how many at a time, how many ticks apart, and how long they stay. */
  gift?: { kind: Kind; count: number; every: number; stays: number };
}

export const SUNS: readonly Sun[] = [
  { name: 'jaguarSun', beat: 14, pack: 3, packTicks: 450, seal: 4 },
  {
    name: 'windSun',
    beat: 13,
    pack: 4,
    packTicks: 540,
    seal: 6,
    gift: { kind: 'whirlwind', count: 1, every: 1140, stays: 900 },
  },
  {
    name: 'rainSun',
    beat: 12,
    pack: 4,
    packTicks: 500,
    seal: 7,
    gift: { kind: 'flame', count: 2, every: 200, stays: 300 },
  },
  {
    name: 'waterSun',
    beat: 11,
    pack: 4,
    packTicks: 480,
    seal: 10,
    gift: { kind: 'fish', count: 5, every: 780, stays: 720 },
  },
  {
    name: 'quakeSun',
    beat: 10,
    pack: 5,
    packTicks: 500,
    seal: 10,
    gift: { kind: 'chasm', count: 4, every: 330, stays: 300 },
  },
];
