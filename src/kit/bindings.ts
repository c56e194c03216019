/**
 * Makes a table of controls from pairs of an input and the names, split by spaces, that give it.
 *
 * @__NO_SIDE_EFFECTS__
 */
export function bindings(...pairs: [input: number, names: string][]): Record<string, number> {
  return Object.fromEntries(pairs.flatMap(([input, names]) => names.split(' ').map((name) => [name, input])));
}

/** Stroked paths on a field of 24 by 24, for touch buttons. */
export const TOUCH_ICONS = {
  left: 'M15 4l-8 8 8 8',
  right: 'M9 4l8 8-8 8',
  turnLeft: 'M4 5v6h6M4.5 11a8 8 0 1 1 4 8',
  turnRight: 'M20 5v6h-6M19.5 11a8 8 0 1 0-4 8',
  thrust: 'M12 2l6 13-6-2.5L6 15zM9.5 18l2.5 4 2.5-4',
  fire: 'M12 5a7 7 0 1 0 .1 0M12 2v6m0 8v6M2 12h6m8 0h6',
};
