import { findGame } from '../../src/catalogue.js';
import { Run } from '../../src/core/run.js';

/** The longest replay that there is, in ticks and nearly in letters. Left would reverse the head, so the serpent never moves. */
export function twoHours() {
  const run = new Run(findGame('serpent-game').rules, 'long');
  while (!run.ended) run.step(run.state.tick % 4 < 2 ? 4 : 0);
  return run.result().replay;
}

/** Runs in the page, on an element that shows a replay. */
export function seekTo(game, tick) {
  const slider = game.shadowRoot.querySelector('[part=seek]');
  slider.value = tick;
  slider.dispatchEvent(new Event('input'));
  while (game.snapshot().tick < tick) window.manualFrames.next(0);
}
