import type { ArcadeScores, GameElement } from '../src/elements/index.js';
import { logEvents } from './event-log.js';
import { scoreServer } from './score-server.js';

const games = [...document.querySelectorAll<GameElement>('[demo]')];
const board = document.querySelector('arcade-scores') as ArcadeScores;
const picker = document.querySelector('#board') as HTMLSelectElement;

logEvents(document.body, document.querySelector('[role=log]') as Element);

const server = await scoreServer();
if (server) {
  const show = (tag: string): unknown => (board.board = picker.value = tag);
  show(String(board.board));
  for (const element of [...games, board]) element.server = server;
  picker.addEventListener('change', () => show(picker.value));
  addEventListener('game-start', ({ detail }) => show(detail.game));
  document.querySelector('#live-scores')?.removeAttribute('hidden');
  document.querySelector('#no-scores')?.remove();
}
