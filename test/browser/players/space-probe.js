export const player = {
  key: 'ArrowDown',
  score: (page) => page.frames.until(() => page.game.score > 0),
};
