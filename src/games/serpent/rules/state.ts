import type { RunState } from '../../../core/rules.js';
import { DOWN, LEFT, RIGHT, STEP_X, STEP_Y, UP } from './input.js';
import type { SerpentOptions } from '../game.js';

export interface Cell {
  x: number;
  y: number;
}

export type End = 'head' | 'tail';
export type ItemKind = 'sun' | 'gemstone' | 'heart';

export interface Item extends Cell {
  kind: ItemKind;
  laidAt: number;
}

export interface Obstacle extends Cell {
  /** Ticks since its warning appeared. */
  age: number;
}

export type SerpentCue =
  | ({ type: 'ate'; kind: ItemKind; points: number } & Cell)
  | ({
      type: 'swapped' | 'refused' | 'warned' | 'rose' | 'cancelled' | 'struck' | 'bit' | 'crashed' | 'won';
    } & Cell)
  | { type: 'turned' };

/** What the serpent is in every mode. */
export interface Serpent {
  leader: End;
  /** The leading end first. */
  body: Cell[];
  /** The last step, which the picture glides through: who led it, the cell it freed, and when it ends. */
  stride: { leader: End; vacated: Cell | null; ticks: number; ticksLeft: number };
}

export interface SerpentState extends RunState<SerpentCue>, SerpentOptions, Serpent {
  /** 1 where the body lies, row by row. */
  occupied: Uint8Array;
  growth: number;
  moving: boolean;
  turns: number[];
  /** For the hint alone: it was steered backward while at rest, and hasn't moved since. */
  hasRefused: boolean;
  items: Item[];
  obstacles: Obstacle[];
  ticksToObstacle: number;
}

export const otherEnd = (end: End): End => (end === 'head' ? 'tail' : 'head');

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export function neighbour({ x, y }: Cell, direction: number, distance = 1): Cell {
  return { x: x + STEP_X[direction] * distance, y: y + STEP_Y[direction] * distance };
}

export function directionBetween(from: Cell, to: Cell): number {
  if (to.x !== from.x) return to.x > from.x ? RIGHT : LEFT;
  return to.y > from.y ? DOWN : UP;
}

/** The direction straight out from the body at the leading end. */
export const heading = ({ body }: Pick<Serpent, 'body'>): number => directionBetween(body[1], body[0]);

export function inField({ cols, rows }: SerpentState, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < cols && y < rows;
}

export const indexOf = ({ cols }: SerpentState, { x, y }: Cell): number => y * cols + x;

export function isFree(state: SerpentState, cell: Cell): boolean {
  const onCell = (thing: Cell): boolean => sameCell(thing, cell);
  return (
    inField(state, cell) &&
    !state.occupied[indexOf(state, cell)] &&
    !state.items.some(onCell) &&
    !state.obstacles.some(onCell)
  );
}

/** Whether the leader would meet the body on `cell`. The far end leaves its cell in time, unless it is growing. */
export function wouldBite(state: SerpentState, cell: Cell): boolean {
  if (!inField(state, cell) || !state.occupied[indexOf(state, cell)]) return false;
  return state.growth > 0 || !sameCell(cell, state.body[state.body.length - 1]);
}

export const headFirst = ({ body, leader }: Serpent): Cell[] =>
  leader === 'head' ? body : [...body].reverse();
