/** Each object's `z`. */
export const LAYER = { shop: 1, board: 2, beams: 3, flights: 4, particles: 5, points: 6 };
