import { html, raw } from 'hono/html';
import { minutesAndSeconds } from '../../core/duration.js';
import { modeOf } from '../../core/modes.js';
import type { PublicBoard, PublicRun } from '../../scores/protocol.js';
import type { Games } from '../games/games.js';
import { layout, type Markup } from '../http/layout.js';
import { NO_SCRIPT } from './about-board.js';

export function watchPage(games: Games, run: PublicRun, board: PublicBoard, challenges: boolean): Markup {
  const { id, game, name, score, ticks, replay } = run;
  const mode = modeOf(board.options);
  const gameTitle = games.titleOf(game, mode);
  const [use, other] = challenges
    ? ['challenge', html`<a href="?">Watch this run</a>`]
    : ['replay', html`<a href="?challenge">Challenge this run</a>`];
  const script = games.scriptOf(game);
  // A tag, a mode and a verified replay hold nothing that needs escaping.
  const player = !script
    ? html`<p>${NO_SCRIPT}</p>`
    : raw(`<script src="../${script}"></script><${game} ${use}="${replay}" mode="${mode}"></${game}>`);
  return layout(
    `${name} in ${board.title ?? gameTitle}`,
    html`${board.title && html`<p class="kicker" dir="auto">${board.title}</p>`}
      <h1><bdi translate="no">${name}</bdi></h1>
      <p>${score.toLocaleString('en')} in ${minutesAndSeconds(ticks)}, playing ${gameTitle}.</p>
      ${replay ? player : html`<p>The replay stays hidden while others can still play its seed.</p>`}
      <nav><a href="../boards/${board.name}?around=${id}">High scores</a>${replay && script && other}</nav>`,
  );
}
