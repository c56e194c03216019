// All that a run remembers. Lengths are in the field's units, and x is 0 in the middle of the island.
import type { RunState } from 'arcade-elements/kit';

export const FULL_WIDTH = 160;
export const FALL_TICKS = 9;
/** The crane is too tired to carry a storey past this many turns. */
export const TURNS_TO_TIRE = 4;

export interface Storey {
  x: number;
  width: number;
  isLit: boolean;
}

/** The storey that is on its way to the tower. */
export interface Load extends Storey {
  lastX: number;
  /** The ticks since the crane let go, or 0 while it hangs. */
  fallen: number;
}

export interface Crane {
  x: number;
  speed: number;
  heading: number;
  /** The speed that it is making for, in units a tick. */
  pace: number;
  /** How far the wind swings its load, or 0 in still air. */
  gust: number;
  turns: number;
}

/** What the scenes and the sounds are told. */
export type Cue =
  | 'release'
  | 'gust'
  | 'milestone'
  | 'countdown'
  | { type: 'perfect'; points: number; streak: number }
  | { type: 'shear' | 'topple'; piece: Storey; side: number };

export interface State extends RunState<Cue> {
  hasGusts: boolean;
  /** From the ground up. The first stands there already. */
  tower: Storey[];
  /** The tick in which the top storey landed, or 0 until one has. */
  builtAt: number;
  crane: Crane;
  load: Load | null;
  streak: number;
  /** Only in the classic mode. */
  spares: number | null;
  /** Only in the mode `midnight`. */
  race: { ticksLeft: number; toLight: number } | null;
}

export const topOf = ({ tower }: State): Storey => tower[tower.length - 1];

/** How many storeys the player has added. */
export const heightOf = ({ tower }: State): number => tower.length - 1;
