import { smallGame } from './small-game.js';

const TABLE = [1, 2, 3].map((at) => Math.cos(at));
smallGame('sine-table', { onStep: (state) => (state.y += TABLE[state.tick % 3]) });
