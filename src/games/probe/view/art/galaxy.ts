import type { Sprite } from '../../../../contract/sprite.js';
import { clamp, mix, smooth } from '../../../../kit/motion.js';
import { clouds, computed } from './noise.js';

/** It is all soft light, so it is worked out small and drawn large. */
const PIXELS = 320;
const NIGHT = [13, 19, 46];
const [ARM, CORE, VIOLET, TEAL] = [
  [62, 88, 176],
  [190, 124, 104],
  [30, 8, 44],
  [0, 26, 30],
];

const bell = (offset: number, width: number): number => Math.exp(-((offset / width) ** 2));

export const milkyWay = (brightness: number): Sprite =>
  computed(PIXELS, PIXELS, (x, y) => {
    const along = 0.9 * x - 0.44 * y;
    const off = 0.44 * x + 0.9 * y - 0.17;
    const gas = clouds(along * 5, off * 8);
    const core = bell(along - 0.4, 0.42);
    const dust = bell(off + 0.3 * (gas - 0.5), 0.07) * smooth(clouds(along * 9 + 20, off * 16) * 3 - 0.9);
    const glow = (bell(off, 0.13 + 0.08 * core) + 0.3 * bell(off, 0.42)) * gas * 1.35 * (1 - 0.85 * dust);
    const [violet, teal] = [clamp(-off * 2) * gas, clamp(off * 2) * gas];
    const light = (channel: number): number =>
      glow * mix(ARM[channel], CORE[channel], core) + violet * VIOLET[channel] + teal * TEAL[channel];
    return (channel) => (channel < 3 ? (NIGHT[channel] + light(channel)) * brightness : 255);
  });
