import { mix } from '../../../kit/motion.js';

export const BLACK = 0x030608;
export const WHITE = 0xffffff;
/** Whatever means the ship harm: saucers, and what they fire. */
export const HOSTILE = 0xff3366;
/** The ship's own light. */
export const FRIENDLY = 0x7fd8ff;
export const FLAME = 0xffb038;

const SHIFTS = [16, 8, 0];
const channelsOf = (colour: number): number[] => SHIFTS.map((shift) => (colour >> shift) & 255);
const colourOf = (channels: number[]): number =>
  channels.reduce((sum, channel) => (sum << 8) | Math.round(channel), 0);

export function blend(from: number, to: number, share: number): number {
  const ends = channelsOf(to);
  return colourOf(channelsOf(from).map((channel, at) => mix(channel, ends[at], share)));
}

export const css = (colour: number, alpha = 1): string => `rgb(${channelsOf(colour).join(' ')} / ${alpha})`;

/** The field is always dark, so an accent that suits a light page would be too dim on it. */
export function atFullBrightness(colour: number): number {
  const channels = channelsOf(colour).map((channel) => channel + 24);
  const gain = 255 / Math.max(...channels);
  return gain <= 1 ? colour : colourOf(channels.map((channel) => channel * gain));
}
