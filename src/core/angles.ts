// Math.sin and Math.cos differ between engines in their last bits. These use only + - * /, which don't.

export const TURN = 2 * Math.PI;

/** The same direction, from -π to π. */
export const wrapAngle = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** As `Math.sin`, of an angle in radians, but the same to the last bit in every engine. */
export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = Math.abs(wrapped) > Math.PI / 2 ? Math.sign(wrapped) * Math.PI - wrapped : wrapped;
  // The Taylor series, from its smallest term.
  let sum = 1;
  for (let power = 17; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return x * sum;
}

/** As `Math.cos`, of an angle in radians, but the same to the last bit in every engine. */
export const cos = (angle: number): number => sin(angle + Math.PI / 2);

/** An angle within one turn either way, as one from 0 to 2π. */
export const positiveAngle = (angle: number): number => (angle + TURN) % TURN;
