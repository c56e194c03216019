import { html, type TemplateResult } from 'lit';
import { standardBoard } from '../../../src/core/boards.js';
import { readServer } from '../addresses.js';
import type { Context } from '../context.js';
import { control } from './fields.js';
import { bindText, textField } from './text-field.js';

export function scores({ design, ranking, checks, ownServer, changed }: Context): TemplateResult {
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
  return html`${server}
    <div ?hidden=${!design.server.trim()}>${boardName}${table}</div>`;
}
