import { clamp, mix, smooth } from '../../../../kit/motion.js';
import type { World } from '../../rules/grand-tour/state.js';
import { clouds, computed, type Computed } from '../art/noise.js';

export interface Climate {
  /** From the lowest ground to the highest. */
  colours: number[];
  /** The colour of its air, and of the light that it throws. */
  air: number;
  /** The colour of the nebula behind it. */
  sky: number;
  /** A world of gas has this many, and no ground. */
  stripes?: number;
}

const CLIMATES: Climate[] = [
  {
    air: 0x38a8ff,
    sky: 0x2070f0,
    colours: [0x062060, 0x0c48a0, 0x1878c8, 0x38c8e0, 0xf0e4a8, 0x48a848, 0x186838, 0xffffff],
  },
  { air: 0xb070ff, sky: 0x20a8c0, colours: [0x281468, 0x7848d0, 0xe0a0f8, 0x5868e0, 0xfff0ff], stripes: 8 },
  { air: 0x68f090, sky: 0x9038d0, colours: [0x101850, 0x4830a8, 0x7858e0, 0x20a890, 0xa8e850, 0xf8ffc0] },
  { air: 0xffb050, sky: 0x5048f0, colours: [0x70401c, 0xd89440, 0xfce8b8, 0xb8742c, 0xfff8e0], stripes: 11 },
  { air: 0x90e0ff, sky: 0xa848d0, colours: [0x103080, 0x3880d8, 0xb8ecff, 0x68b0e8, 0xffffff, 0xc8e0ff] },
  { air: 0x28e0c8, sky: 0x6848e8, colours: [0x04384c, 0x18a098, 0xc0ffe0, 0x2070b0, 0x88f0e8], stripes: 6 },
  { air: 0xffd080, sky: 0x10a098, colours: [0x086878, 0x38c8c0, 0xffe8b0, 0xe0a058, 0x885030, 0xfff0d8] },
];
const SUN: Climate = { air: 0xffa030, sky: 0xf07020, colours: [0xff8818, 0xffb030, 0xffe070, 0xfffce8] };
const MOST_PIXELS = 380;

/** Each tour meets the climates in an order of its own. */
export const climateOf = (worlds: World[], world: World): Climate =>
  world === worlds.at(-1)
    ? SUN
    : CLIMATES[
        (Math.floor(worlds[1].radius * 100) +
          worlds.indexOf(world) * (1 + (Math.floor(worlds[2].radius) % 6))) %
          CLIMATES.length
      ];

function paintGlobe({ radius }: World, { colours, stripes }: Climate): Computed {
  const pixels = Math.min(MOST_PIXELS, Math.round(5 * radius));
  return computed(2 * radius, pixels, (x, y) => {
    const far = Math.hypot(x, y);
    // Toward the limb the ground slopes away, so its features crowd together.
    const bulge = (2 + radius / 28) / (1 + Math.sqrt(clamp(1 - far * far)));
    const [u, v] = [x * bulge + radius * 9, y * bulge];
    const swirl = clouds(u + 30, 2.5 * v);
    const height = stripes
      ? 0.5 + 0.3 * Math.sin(v * stripes * 0.4 + swirl * 4) + swirl - 0.5
      : 2.1 * clouds(u, v) - 0.55;
    const place = clamp(height) * (colours.length - 1);
    const cloud = stripes ? 0 : 0.8 * smooth(swirl * 5 - 2.7);
    return (channel) => {
      const shift = 16 - 8 * channel;
      const ground = mix(
        (colours[Math.floor(place)] >> shift) & 255,
        (colours[Math.ceil(place)] >> shift) & 255,
        place % 1,
      );
      return channel < 3 ? mix(ground, 255, cloud) : (1 - far) * pixels * 128;
    };
  });
}

const globes = new WeakMap<World, Computed>();

export function globeOf(worlds: World[], world: World): Computed {
  const globe = globes.get(world) ?? paintGlobe(world, climateOf(worlds, world));
  globes.set(world, globe);
  return globe;
}
