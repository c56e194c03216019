/** Clockwise, so that turning is arithmetic. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT];
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export const opposite = (direction: number): number => (direction + 2) % 4;

// An input is one press: one of these three plus a direction, or SWAP_ENDS.
export const STEER_HEAD = 1;
export const STEER_TAIL = 5;
export const STEER_LEADER = 9;
export const SWAP_ENDS = 13;
