export const player = {
  key: 'ArrowDown',
  /** The opening's fall scores by itself. */
  score: (page) => page.frames.until(() => page.game.score > 0),
};
