// The part of a board's form that chooses a game, a mode and their options, and the reading of it.
import { html } from 'hono/html';
import { standardBoard } from '../../../core/boards.js';
import { modeName, modeOf } from '../../../core/modes.js';
import type { OptionSpec, OptionValue } from '../../../core/options.js';
import { spelledOut } from '../../../core/spelled-out.js';
import type { Board } from '../../database/tables.js';
import { type Games, type Mode, OUR_GAMES } from '../../games/games.js';
import type { BoardFields } from '../../manage/board-fields.js';
import { readSetting } from '../../manage/typed.js';
import { mistake } from '../../refusal.js';
import { optionsOf } from '../../store/boards.js';
import type { Submission } from '../submission.js';
import type { Form } from './form.js';
import type { Content } from './parts.js';
import { number } from './words.js';

/** For our options whose own names would puzzle someone who hasn't read the game's page. */
const LABELS: Record<string, string | undefined> = { cols: 'Columns', time: 'Seconds', wave: 'First wave' };

const labelOf = ({ rules }: Mode, option: string): string =>
  (OUR_GAMES.find(rules.tag) && LABELS[option]) ?? spelledOut(option);

function optionsIn({ rules, mode }: Mode): [string, OptionSpec][] {
  return Object.entries(rules.options).filter(
    ([name, { usedIn }]) => name !== 'mode' && (!usedIn || usedIn.includes(mode)),
  );
}

function optionField(
  form: Form,
  name: string,
  label: string,
  spec: OptionSpec,
  value: OptionValue,
  isLocked: boolean,
): Content {
  const field = { name, label, isLocked, value: String(value ?? '') };
  if ('choices' in spec)
    return form.select(
      field,
      spec.choices.map((choice) => [choice, modeName(choice)]),
    );
  if (!('min' in spec)) return form.tick(field, !!value);
  const hint = `${number(spec.min)} to ${number(spec.max)}${spec.default === null ? ', or empty' : ''}`;
  return form.input({ ...field, hint, isNumber: true });
}

export function gameFields(games: Games, form: Form, board: Board | undefined, isLocked: boolean): Content {
  const held = board && optionsOf(board);
  const chosen = board && standardBoard(board.game, held?.mode);
  const modes = games.modes.filter(({ name }) => !isLocked || name === chosen);
  const fieldsOf = (mode: Mode): Content[] =>
    optionsIn(mode).map(([option, spec]) => {
      const value = (mode.name === chosen ? held?.[option] : undefined) ?? spec.default;
      return optionField(form, `${mode.name}.${option}`, labelOf(mode, option), spec, value, isLocked);
    });
  return [
    form.select(
      { name: 'game', label: 'Game', value: chosen, isLocked },
      board && !modes.some(({ name }) => name === chosen)
        ? [[chosen ?? '', games.titleOf(board.game, modeOf(optionsOf(board)))]]
        : modes.map(({ name, rules, mode }) => [name, games.titleOf(rules.tag, mode)]),
    ),
    modes
      .filter((mode) => optionsIn(mode).length)
      .map(
        (mode) =>
          html`<fieldset
            class="options"
            data-options-of="${mode.name}"
            aria-label="Options of ${games.titleOf(mode.rules.tag, mode.mode)}"
          >
            ${fieldsOf(mode)}
          </fieldset>`,
      ),
  ];
}

/** Nothing, where the fields were locked. */
export function readGameFields(games: Games, form: Submission): Pick<BoardFields, 'game' | 'options'> {
  if (!form.has('game')) return {};
  const mode = games.modes.find(({ name }) => name === form.text('game'));
  if (!mode) throw mistake('Choose one of the games.');
  const options = optionsIn(mode).map(([option, spec]) => {
    const field = `${mode.name}.${option}`;
    if (typeof spec.default === 'boolean') return `${option}=${form.has(field)}`;
    // Read here, so that a mistake is named by the field's label.
    return `${option}=${form.text(field).trim() && readSetting(labelOf(mode, option), spec, form.text(field))}`;
  });
  const hasModes = 'mode' in mode.rules.options;
  return { game: mode.rules.tag, options: hasModes ? [...options, `mode=${mode.mode}`] : options };
}
