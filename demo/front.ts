import type { ArcadeScores, GameElement } from '../src/elements/index.js';
import { standardBoard } from '../src/core/boards.js';
import { logEvents } from './event-log.js';
import { posterOf } from './posters.js';
import { scoreServer } from './score-server.js';

const games = [...document.querySelectorAll<GameElement>('[demo]')];
const board = document.querySelector('arcade-scores') as ArcadeScores;
const picker = document.querySelector('#board') as HTMLSelectElement;

logEvents(document.body, document.querySelector('[role=log]') as Element);

for (const game of games) {
  const tagline = game.parentElement?.querySelector('.tagline');
  void posterOf(game.localName, String(game.mode)).then((poster) => tagline?.append(poster?.tagline ?? ''));
}

const server = await scoreServer();
if (server) {
  const show = (name: string): unknown => (board.board = picker.value = name);
  show(String(board.board));
  for (const element of [...games, board]) element.server = server;
  picker.addEventListener('change', () => show(picker.value));
  addEventListener('game-start', ({ detail }) => show(standardBoard(detail.game, detail.options.mode)));
  document.querySelector('#live-scores')?.removeAttribute('hidden');
  document.querySelector('#no-scores')?.remove();
}
