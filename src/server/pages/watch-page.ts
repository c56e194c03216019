import { html, raw } from 'hono/html';
import { minutesAndSeconds } from '../../core/duration.js';
import { modeOf } from '../../core/modes.js';
import type { PublicBoard, PublicRun } from '../../scores/protocol.js';
import { layout, type Markup } from '../http/layout.js';
import { titleOf } from '../titles.js';

export function watchPage(run: PublicRun, board: PublicBoard, challenges: boolean): Markup {
  const { id, game, name, score, ticks, replay } = run;
  const mode = modeOf(board.options);
  const gameTitle = titleOf(game, mode);
  const [use, other] = challenges
    ? ['challenge', html`<a href="?">Watch this run</a>`]
    : ['replay', html`<a href="?challenge">Challenge this run</a>`];
  // The tag and the mode are ours, and a verified replay holds nothing that needs escaping.
  const player = raw(
    `<script src="../arcade.js"></script><${game} ${use}="${replay}" mode="${mode}"></${game}>`,
  );
  return layout(
    `${name} in ${board.title ?? gameTitle}`,
    html`${board.title && html`<p class="kicker" dir="auto">${board.title}</p>`}
      <h1><bdi translate="no">${name}</bdi></h1>
      <p>${score.toLocaleString('en')} in ${minutesAndSeconds(ticks)}, playing ${gameTitle}.</p>
      ${replay ? player : html`<p>The replay stays hidden while others can still play its seed.</p>`}
      <nav><a href="../boards/${board.name}?around=${id}">High scores</a>${replay && other}</nav>`,
  );
}
