import { CLASSIC, modeOf } from '../../../core/modes.js';
import type { Board } from '../../database/tables.js';
import { OUR_GAMES } from '../../games/games.js';
import { playAddress } from '../../pages/about-board.js';
import { isStandard, optionsOf } from '../../store/boards.js';
import { boardAddress, boardPage } from '../view/board.js';
import { card, columns, type Content, copyable, link, linkButton, note, paragraph } from '../view/parts.js';
import type { Topic, Visit } from '../visit.js';

/** The board decides what is played. The mode is there for the poster. */
function snippetOf({ games, root }: Visit, board: Board): string {
  const script = games.scriptOf(board.game);
  const ownScript = script ? root + script : `${board.game}.js`;
  const mode = modeOf(optionsOf(board));
  const where = `server="${root.slice(0, -1)}" board="${board.name}"`;
  const attributes = [
    where,
    mode !== CLASSIC && `mode="${mode}"`,
    !isStandard(board) && 'ranked-only',
    board.signed_in && 'player-token="PLAYER_TOKEN"',
  ];
  return [
    `<script src="${root}arcade.min.js" crossorigin></script>`,
    ...(OUR_GAMES.find(board.game)
      ? []
      : [`<script src="${ownScript}"${script ? ' crossorigin' : ''}></script>`]),
    `<${board.game} ${attributes.filter(Boolean).join(' ')}></${board.game}>`,
    `<arcade-scores ${where} live></arcade-scores>`,
  ].join('\n');
}

function show(visit: Visit, board: Board): Content {
  const { games, root } = visit;
  const hasScript = !!games.scriptOf(board.game);
  const table = `${root}boards/${board.name}`;
  const addressCard = (heading: string, text: string, address: string, ...more: Content[]): Content =>
    card(heading, paragraph(text), more, copyable(address, 'address', linkButton(address, 'Open')));
  return [
    card(
      'On your site',
      paragraph('Paste this into your page. It shows the game, and the table below it.'),
      copyable(snippetOf(visit, board), 'snippet'),
      !hasScript &&
        note(
          'plain',
          `The server doesn’t have ${board.game}.js, the game’s own script. Put that file beside your page.`,
        ),
      !!board.signed_in &&
        note(
          'plain',
          'Your site puts the customer’s token in place of PLAYER_TOKEN. That is a JWT, signed by HS256 with the secret in ARCADE_PLAYER_SECRET. Its “sub” is their id, its “exp” says when it expires, and it may have a “name”. The WordPress plug-in does this for you.',
        ),
    ),
    columns(
      addressCard(
        'On a screen in the shop',
        'A large table that keeps itself up to date, with a QR code that leads to the game.',
        `${table}?screen`,
        !!board.signed_in &&
          !board.page &&
          note(
            'warn',
            'The QR code can’t lead to your site until the board knows your page.',
            link(boardAddress('settings', board.name), 'Add it in Settings'),
          ),
      ),
      addressCard('As a link', 'The table on a page of its own, which anyone can open.', table),
      !board.signed_in &&
        hasScript &&
        addressCard(
          'Without a site',
          'The game on a page of its own, to send to players.',
          playAddress({ name: board.name, game: board.game, options: optionsOf(board) }, root),
        ),
    ),
  ];
}

export const share: Topic = { pages: { share: boardPage('share', show) } };
