export { playRun, type PlayRunSettings } from './play-run.js';
export { checkGame } from './check-game.js';
