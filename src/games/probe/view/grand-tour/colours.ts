export const NIGHT = 0x070b1e;
export const WHITE = 0xffffff;
/** Only what hurts has this colour, and only what hurts has spikes. */
export const DANGER = 0xff3b55;
export const GOLD = 0xffc83c;
export const FUEL = 0x58dcff;
export const CHARGE = 0x9cf060;
export const WIND = 0xc8a8ff;
export const FAINT = 0x8ca0dc;

/** By closeness. */
export const BAND_COLOURS: Record<number, number> = { 1: 0x7c94f0, 2: 0x58d8e0, 3: 0xc8f8a8, 5: GOLD };

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
