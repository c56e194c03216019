// A state as a flat list of its keys and values, to hold another state against. It may be another window's.
import type { Random } from '../../core/random.js';

export type StateRecord = readonly unknown[];

export interface Spot {
  /** As in `state.drops[2].x`. */
  path: string;
  /** The objects on the way there, the outermost first, each with its own path. */
  owners: [path: string, owner: object][];
}

export interface Difference extends Spot {
  /** It is how often `state.random` was drawn from that differs. */
  isInDraws: boolean;
}

const END = Symbol('end');
const draws = new WeakMap<object, number>();

/** A stream's place is private, so its draws stand for it in a record. */
export function countDraws(random: Random, onDraw: () => void): void {
  const between = random.between.bind(random);
  draws.set(random, 0);
  random.between = (min, max) => {
    draws.set(random, (draws.get(random) ?? 0) + 1);
    onDraw();
    return between(min, max);
  };
}

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const stepTo = (key: string | number): string => (typeof key === 'number' ? `[${key}]` : `.${key}`);

/** Gives each item to `isWanted`, and stops where that returns true. `seen` gathers the objects on the way. */
function search(
  state: object,
  isWanted: (item: unknown) => boolean,
  seen = new Map<object, number>(),
): Spot | undefined {
  const trail: [owner: object, key?: string | number][] = [];
  const foundIn = (owner: object, key?: string | number): boolean => !!trail.unshift([owner, key]);

  function visit(value: unknown): boolean {
    if (typeof value === 'function' || typeof value === 'symbol') return isWanted(typeof value);
    if (typeof value !== 'object' || !value) return isWanted(value);
    if (seen.has(value)) return isWanted(`object ${seen.get(value)}`);
    seen.set(value, seen.size);
    if (Array.isArray(value) || Symbol.iterator in value) {
      const items = Array.isArray(value) ? value : itemsOf(value);
      if (isWanted(items.length)) return foundIn(value);
      for (let at = 0; at < items.length; at++) if (visit(items[at])) return foundIn(value, at);
      return false;
    }
    if (draws.has(value)) return isWanted(draws.get(value)) && foundIn(value);
    for (const key of Object.keys(value))
      if (isWanted(key) || visit((value as Record<string, unknown>)[key])) return foundIn(value, key);
    return isWanted(END) && foundIn(value);
  }

  if (!visit(state)) return undefined;
  const spot: Spot = { path: 'state', owners: [] };
  for (const [owner, key] of trail) {
    spot.owners.push([spot.path, owner]);
    if (key !== undefined) spot.path += stepTo(key);
  }
  return spot;
}

/** Going through any other iterable, such as a generator, might use it up. */
const itemsOf = (value: object): unknown[] =>
  /^(Map|Set|\w+Array)$/.test(kindOf(value)) ? [...(value as Iterable<unknown>)] : Object.entries(value);

export function recordOf(state: object): StateRecord {
  const record: unknown[] = [];
  search(state, (item) => !record.push(item));
  return record;
}

export function differenceFrom(record: StateRecord, state: object): Difference | undefined {
  let at = 0;
  const spot = search(state, (item) => !Object.is(item, record[at++]));
  return spot && { ...spot, isInDraws: spot.owners.some(([, owner]) => draws.has(owner)) };
}

export const findNaN = (state: object): Spot | undefined => search(state, Number.isNaN);

export function objectsIn(state: object): Set<object> {
  const seen = new Map<object, number>();
  search(state, () => false, seen);
  return new Set(seen.keys());
}
