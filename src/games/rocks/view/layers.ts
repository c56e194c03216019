/** Each object's `z`. */
export const LAYER = { sky: 0, grid: 1, rocks: 2, crafts: 3, effects: 4, points: 5, edges: 6 };
