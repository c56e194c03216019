import type { Voice } from '../../../contract/sound.js';
import type { Special } from '../rules/board.js';
import type { AnyCue } from './cue.js';
import { FLIGHT_SECONDS } from './feast.js';
import { bell, SCALE_HZ, whoosh } from './sounds.js';

const TICKING_SECONDS = 10;
const MUNCH = [0, 0.16, 0.32].map((delay): Voice => ({
  wave: 'brown',
  hz: 900,
  toHz: 300,
  gain: 0.3,
  seconds: 0.07,
  delay: FLIGHT_SECONDS + delay,
}));
const BLASTS: Record<Special, Voice[]> = {
  'striped-row': [whoosh(900, 5000, 0.35)],
  'striped-column': [whoosh(5000, 900, 0.35)],
  wrapped: [{ wave: 'sine', hz: 190, toHz: 45, gain: 0.5, seconds: 0.35 }],
  star: SCALE_HZ.slice(3).flatMap((hz, note) => bell(hz, 0.08, note * 0.04)),
};

/** The rest of the table's sounds, which Sweet Tooth fetches later. */
export function flourishesFor(cue: AnyCue): Voice[] {
  switch (cue.type) {
    case 'landed':
      return [{ wave: 'sine', hz: 170, toHz: 90, gain: 0.18, seconds: 0.08 }];
    case 'hinted':
      return bell(1319, 0.04);
    case 'second':
      return cue.left > TICKING_SECONDS
        ? []
        : [{ wave: 'square', hz: cue.left % 2 ? 900 : 1200, gain: 0.08, seconds: 0.04 }];
    case 'ate':
      return [
        ...MUNCH,
        ...[...new Set(cue.blasts.map(({ special }) => special))].flatMap((special) => BLASTS[special]),
      ];
    default:
      return [];
  }
}
