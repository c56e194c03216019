/** The settings that every game has, and shares with the others on its site. */
export interface Comforts {
  /** In per cent, like the two volumes. */
  gameSpeed: number;
  music: number;
  effects: number;
  /** Reduced motion. */
  calm: boolean;
  /** A press switches a control on or off, in place of holding it. */
  switches: boolean;
  vibration: boolean;
  leftHanded: boolean;
}

/** Sent to the window, since two games on a page may come from different files. Other tabs hear `storage`. */
export const PREFERENCES_EVENT = 'arcade-elements:preferences';

export const FULL_SPEED = 100;
const VOLUMES = [100, 75, 50, 25, 0];
const SWITCH = [false, true];

/** The first of each is its default, but for `calm`, which follows the device. */
export const COMFORT_CHOICES: { [Name in keyof Comforts]: readonly Comforts[Name][] } = {
  gameSpeed: [FULL_SPEED, 75, 50],
  music: VOLUMES,
  effects: VOLUMES,
  calm: SWITCH,
  switches: SWITCH,
  vibration: SWITCH,
  leftHanded: SWITCH,
};

/** Keeps what is one of its setting's choices, and gives the rest their defaults. */
export function comfortsFrom(stored: Record<string, unknown>, defaults: Partial<Comforts>): Comforts {
  const names = Object.keys(COMFORT_CHOICES) as (keyof Comforts)[];
  const valueOf = (name: keyof Comforts): unknown => {
    const choices: readonly unknown[] = COMFORT_CHOICES[name];
    return choices.includes(stored[name]) ? stored[name] : (defaults[name] ?? choices[0]);
  };
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as unknown as Comforts;
}
