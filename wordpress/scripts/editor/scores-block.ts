import { __ } from '../i18n.js';
import {
  attributeField,
  attributeFields,
  colourPanel,
  el,
  gameField,
  gameOf,
  otherThemeFields,
  panel,
  textField,
} from './fields.js';
import { preview } from './preview.js';
import { type BlockAttributes, GAME_BLOCK, newAttributes, SCORES_BLOCK, settingsOf } from './settings.js';

const { InspectorControls, useBlockProps } = wp.blockEditor;
const IN_FIRST_PANEL = ['period', 'limit', 'live'];

/** A new table shows the board of the post's first game. */
function firstSettings(): Record<string, string> {
  const blocks = wp.data.select('core/block-editor');
  const id = blocks.getClientIdsWithDescendants().find((each) => blocks.getBlockName(each) === GAME_BLOCK);
  const ofGame = Object.entries((id && blocks.getBlockAttributes(id).settings) ?? {});
  const shared = ofGame.filter(([name]) => ['game', 'mode', 'board'].includes(name));
  return { game: arcadeElementsEditor.games[0].tag, ...Object.fromEntries(shared) };
}

export function ScoresBlock(props: wp.EditProps<BlockAttributes>): wp.View {
  const { scores } = arcadeElementsEditor;
  const settings = settingsOf(props);
  const game = gameOf(settings);
  const { mode } = game.attributes;
  wp.element.useEffect(() => {
    if (!props.attributes.settings) props.setAttributes(newAttributes(firstSettings()));
  }, []);

  return el(
    wp.element.Fragment,
    null,
    el(
      InspectorControls,
      null,
      panel(
        scores.title,
        true,
        gameField(game, ({ tag }) => settings.set({ game: tag, mode: '' })),
        attributeField(settings, 'mode', { ...mode, help: '' }),
        textField(settings, 'board', {
          label: scores.attributes.board.label,
          placeholder: game.boards[settings.get('mode') || mode.default],
          help: __('Name a board to show it in place of this mode’s standard one.', 'arcade-elements'),
        }),
        attributeFields(settings, scores, (name) => IN_FIRST_PANEL.includes(name)),
      ),
      colourPanel(settings, scores),
      panel(
        __('More options', 'arcade-elements'),
        false,
        attributeFields(settings, scores, (name) => ![...IN_FIRST_PANEL, 'server', 'board'].includes(name)),
        otherThemeFields(settings, scores),
      ),
    ),
    el('div', useBlockProps(), props.attributes.settings && preview(SCORES_BLOCK, props.attributes)),
  );
}
