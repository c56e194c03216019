import type { Mover, Vector } from '../../../../core/motion.js';
import type { RunState } from '../../../../core/rules.js';

// An input is these bits, plus a finger's heading, counted from 1, times `HEADING_UNIT`.
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const HEADING_UNIT = 16;
export const HEADINGS = 32;

/** In ticks of thrust. */
export const FULL_TANK = 1800;
/** In ticks. */
export const FULL_BATTERY = 2400;
export const PANELS = 3;

/** Rocks that circle a world together: its moons, a ring, or the eruptions from its surface. */
export interface Belt {
  kind: 'moons' | 'ring' | 'eruptions';
  /** From the world's centre. */
  radius: number;
  rockRadius: number;
  /** One letter for each place round it: `#` is a rock, `+` a gap that doubles the data, and `.` nothing. */
  slots: string;
  /** The angle of the first slot when the clock is 0. */
  phase: number;
  spin: number;
}

export type Instrument = 'lens' | 'ionDrive' | 'sparePanel';

export const FINDS = ['life', 'ruins', 'geysers', 'diamonds', 'fossils', 'aurora', 'signal'] as const;

/** A discovery, which floats low over a world until the probe flies through it. */
export interface Find extends Vector {
  kind: (typeof FINDS)[number];
  isTaken: boolean;
}

export interface World extends Vector {
  radius: number;
  /** Gravity falls off as 1/r, as it would in a flat universe, so every round orbit of a world has this one speed. */
  orbitSpeed: number;
  /** Its place on the tour, from 0. Twins share one, and a dwarf has that of the world before it. */
  stop: number;
  /** The height of an orbit that meets none of its belts. */
  safeHeight: number;
  /** The angle from which its belts and its discovery are laid out. */
  phase: number;
  belts: Belt[];
  /** What a survey of it earns. Only a dwarf, off the route, has one. */
  instrument?: Instrument;
  find?: Find;
  /** The best closeness at which each sector has been seen, or 0. */
  seen: number[];
  /** How much of each sector's data has been paid for. */
  paid: number[];
  unseen: number;
  isThreaded: boolean;
}

export interface Mote extends Vector {
  /** The stop that it leads away from. */
  stop: number;
  /** It lies off the trail, behind a rock, is worth more and gives some fuel. */
  isRich: boolean;
  isTaken: boolean;
}

/** The way out of a stop. */
export interface Hoop extends Vector {
  /** The direction in which it slings the probe. */
  angle: number;
  isTaken: boolean;
}

/** Loose ice, or the head of a comet. */
export interface Rock extends Mover {
  radius: number;
  isComet: boolean;
}

/** A straight current of the solar wind. It blows from its place along the unit vector `vx`, `vy`. */
export interface Wind extends Mover {
  length: number;
}

export type TourCue =
  | { type: 'scanned'; closeness: number }
  | { type: 'quarter' | 'starred' | 'threaded' | 'surveyed' | 'arrived'; world: World }
  | { type: 'mote' | 'slung' | 'melted'; place: Vector }
  | { type: 'found'; find: Find }
  | { type: 'crashed' | 'bumped' | 'refuelled' | 'batteryLow' | 'tankEmpty' | 'warned' | 'nearSun' }
  | { type: 'won'; points: number };

export interface TourState extends RunState<TourCue> {
  probe: Mover;
  /** The direction of the thrust, or null while it coasts. */
  thrust: number | null;
  /** The ticks for which things have moved. It stands still in a held beat. */
  clock: number;
  /** The ticks left of a held beat. */
  held: number;
  /** The ticks for which nothing can cost a panel. */
  shield: number;
  /** After a crash the probe trims itself into a safe orbit, until the clock shows this. */
  recoversAt: number;
  panels: number;
  fuel: number;
  battery: number;
  /** It multiplies all points. Each sling adds one, and a crash takes one away. */
  chain: number;
  instruments: Instrument[];
  /** In the order of the tour, ending with the Sun. */
  worlds: World[];
  /** The world whose gravity holds the probe. */
  host: World | undefined;
  /** The furthest stop reached. */
  stop: number;
  /** One for each stop but the Sun. */
  hoops: Hoop[];
  /** That of the present stop, once it has been surveyed and until it is taken. */
  openHoop: Hoop | undefined;
  motes: Mote[];
  /** Those that are moving. The rest wait in `farRocks` until the probe comes near. */
  rocks: Rock[];
  farRocks: Rock[];
  winds: Wind[];
  /** Where the probe has been, every few ticks. */
  route: Vector[];
  /** The last thing that happened which a banner names. */
  news: { word: string; at: number } | null;
}
