import { smallGame } from './small-game.js';

const { sin } = Math;
smallGame('kept-sine', { onStep: (state) => (state.y += sin(state.tick)) });
