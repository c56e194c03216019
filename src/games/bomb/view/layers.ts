/** Each object's `z`. What has none, such as the camera's updater, comes before them all. */
export const LAYER = {
  ground: 1,
  bestDepth: 2,
  warnings: 3,
  bombs: 4,
  fireballs: 5,
  particles: 6,
  players: 7,
  walls: 8,
};
