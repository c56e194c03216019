import { findSwap, kindsOf } from '../../support/find-swap.js';
import { click } from '../../support/stage-page.js';

export const cellAt = (page, [row, col]) => page.find('[role=grid]').children[row].children[col];

export const player = {
  key: 'ArrowDown',
  async score(page) {
    const { from, to } = findSwap(kindsOf(page.snapshot()));
    for (const place of [from, to]) await click(cellAt(page, place));
    page.frames.until(() => page.game.score > 0);
  },
  winAt: 'goal="15" moves="1"',
};
