import { smallGame } from './small-game.js';

// Only the copy that checkGame loads is rude, so that the test's own page stays clean.
if (window.frameElement?.srcdoc) {
  new AudioContext();
  document.createElement('canvas').getContext('webgl');
  setInterval(() => {}, 1000);
  document.head.append(document.createElement('style'));
  window.rudeScript = true;
}
const wind = Math.random();
smallGame('rude-script', { onStep: (state) => (state.y += wind) });
