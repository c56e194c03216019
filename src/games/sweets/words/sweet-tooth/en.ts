import type { GameWords } from '../../../../contract/words.js';
import { tableWords } from '../en.js';
import { laterWords } from './en-later.js';

/** In the cartridge. */
export const firstWords = {
  ...tableWords,
  story: 'Match the sweets that Sweetly orders, which light up. Each order buys time. Fill 20 to win.',
  rushHelp: 'Any match is safe, and explodes.',
  over: 'Asleep, with {count} to go',
  pickSweet: 'Pick, then swap by arrow',
  plaque: 'Plaque',
  toothbrush: 'Toothbrush',
  birthdayCake: 'Birthday cake',
  ordered: '{sweet}, ordered',
  order: 'Order: {list}.',
  nextOrder: 'Next: {list}.',
  eager: 'Moves to be quick: {count}.',
  filled: 'Orders: {count}. Multiplier: {streak}.',
  stained: 'Not ordered!',
  chomped: 'Cake eaten!',
  rush: 'Sugar rush!',
  turned: '{sweet}: row {row}, column {col}.',
  toothache: 'Toothache!',
  toothacheHelp: 'Any match clears plaque beside it.',
  wall: 'Wall',
} satisfies GameWords;

export const words = { ...firstWords, ...laterWords };
