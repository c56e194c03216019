/** Each object's `z`. What has none, such as the camera's updater, comes before them all. */
export const LAYER = { sky: 1, debris: 2, rocks: 3, particles: 4, missiles: 5, probe: 6, points: 7 };
