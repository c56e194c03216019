/** Gives a stream of numbers between -0.5 and 0.5 that look random, and are the same each time. It is for art alone. */
export function scatter(seed: number): () => number {
  return () => (Math.abs(Math.sin(++seed) * 43758.5) % 1) - 0.5;
}
