/** Each object's `z`. What has none, such as the camera's updater, comes before them all. */
export const LAYER = {
  ground: 1,
  buried: 2,
  fireballs: 3,
  particles: 4,
  warnings: 5,
  bombs: 6,
  players: 7,
  grinder: 8,
  labels: 9,
  offers: 10,
  last: 11,
};
