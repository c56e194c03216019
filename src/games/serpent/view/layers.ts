/** Each object's `z`. What has none, such as the camera's updater, comes before them all. */
export const LAYER = {
  court: 1,
  items: 2,
  obstacles: 3,
  sunrise: 4,
  body: 5,
  head: 6,
  effects: 7,
  markers: 8,
};
