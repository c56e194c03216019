import type { ToothState } from '../../rules/sweet-tooth/state.js';

export const ORDERS_A_PIECE = 5;

/** The pieces of costume that she has earned. The shop's hour goes on with them. */
export const piecesOf = ({ ordersFilled }: ToothState): number => Math.floor(ordersFilled / ORDERS_A_PIECE);
