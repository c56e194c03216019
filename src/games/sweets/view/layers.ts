/** Each object's `z`. */
export const LAYER = {
  room: 1,
  decor: 2,
  hero: 3,
  tray: 4,
  plates: 5,
  hint: 6,
  board: 7,
  gauges: 8,
  flights: 9,
  figures: 10,
  giant: 11,
  effects: 12,
  top: 13,
  callOuts: 14,
};
