import { html, type TemplateResult } from 'lit';
import { standardBoard } from '../../../src/core/boards.js';
import { readServer } from '../addresses.js';
import type { Context } from '../context.js';
import { bind, control } from './fields.js';
import { bindText, textField } from './text-field.js';

const SWITCHES = {
  'ranked-only': {
    label: 'Ranked runs only',
    help: 'For a contest. A run that can’t be ranked doesn’t start, and the poster says why.',
  },
  kiosk: { label: 'Shared computer', help: 'Each run is a new player, and no name is kept.' },
};

export function scores(context: Context): TemplateResult {
  const { design, ranking, checks, ownServer, changed } = context;
  const { board, isPending, ofServer, ofBoard } = ranking;
  const checkAgain = (): void => {
    checks.forget();
    changed();
  };
  const server = textField({
    ...bindText(design, 'server', changed),
    label: 'Score server',
    help: 'Without one, each reader sees only their own scores.',
    placeholder: ownServer || 'https://scores.example.com',
    kind: 'url',
    finding: { ...ofServer, isPending },
    success: board && `Connected to the board “${board.terms.name}”, which sets the rules.`,
    checkAgain,
  });
  const boardName = textField({
    ...bindText(design, 'board', changed),
    label: 'Board',
    help: 'Leave it empty for the standard board, or name one that you made for a contest.',
    placeholder: readServer(design.server)?.board ?? standardBoard(design.tag, design.attributes.mode),
    kind: 'url',
    finding: ofBoard,
    checkAgain,
  });
  const table = control(
    {
      name: 'table',
      label: 'Table of scores',
      help: 'The board’s top ten, under the game.',
      value: design.showsScores,
      change(isOn) {
        design.showsScores = !!isOn;
        changed();
      },
    },
    { default: false },
  );
  const switches = Object.entries(SWITCHES).map(([name, words]) =>
    control({ ...bind(design.attributes, name, context), ...words }, { default: false }),
  );
  return html`${server}
    <div ?hidden=${!design.server.trim()}>${boardName}${table}${switches}</div>`;
}
