/** Each object's `z`. What has none, such as the camera's updater, comes before them all. */
export const LAYER = {
  court: 1,
  items: 2,
  obstacles: 3,
  sunrise: 4,
  serpentLight: 5,
  body: 6,
  tail: 7,
  head: 8,
  effects: 9,
  markers: 10,
};
