import type { AttributeSpec, TagSpec } from '../catalogue.js';
import { __ } from '../i18n.js';
import {
  attributeField,
  attributeFields,
  colourPanel,
  el,
  gameField,
  gameOf,
  helpText,
  NO_MARGIN,
  otherThemeFields,
  panel,
  textField,
} from './fields.js';
import { PictureField } from './picture-field.js';
import { preview, trial } from './preview.js';
import { type BlockAttributes, GAME_BLOCK, type Settings, settingsOf } from './settings.js';

const FOR_CONTESTS = ['ranked-only', 'kiosk'];
/** These have places of their own, so "More options" leaves them out. */
const PLACED = ['mode', 'modes', 'server', 'board', ...FOR_CONTESTS];

const { BlockControls, InspectorControls, useBlockProps } = wp.blockEditor;
const { Modal, TextareaControl, ToggleControl, ToolbarButton, ToolbarDropdownMenu } = wp.components;

const unset = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, '']));
const isUsedIn = (mode: string, { usedIn }: AttributeSpec): boolean => usedIn?.includes(mode) ?? true;
const modeOf = (settings: Settings, game: TagSpec): string =>
  settings.get('mode') || game.attributes.mode.default;

/** Colours, the reward and the pictures that the next game has a slot for all stay. Rules and recordings don't. */
function changeGame(settings: Settings, game: TagSpec, next: TagSpec): void {
  if (next.tag === settings.get('game')) return;
  const dropped = settings.names.filter((name) => {
    const slot = name.replace(/-alt$/, '');
    if (slot in game.pictures) return !(slot in next.pictures);
    return game.attributes[name]?.isOption || ['mode', 'board', 'replay', 'challenge'].includes(name);
  });
  settings.set({ ...unset(dropped), game: next.tag });
}

const gameMenu = (settings: Settings, game: TagSpec): wp.View =>
  el(ToolbarDropdownMenu, {
    icon: null,
    label: __('Change the game', 'arcade-elements'),
    text: game.title,
    controls: arcadeElementsEditor.games.map((next) => ({
      title: next.title,
      role: 'menuitemradio' as const,
      isActive: next === game,
      onClick: () => changeGame(settings, game, next),
    })),
  });

function gamePanel(settings: Settings, game: TagSpec): wp.View {
  const { attributes } = game;
  const changeMode = (mode: string): void => {
    const unused = Object.keys(attributes).filter(
      (name) => !isUsedIn(mode || attributes.mode.default, attributes[name]),
    );
    settings.set({ ...unset(unused), mode });
  };
  return panel(
    __('Game', 'arcade-elements'),
    true,
    gameField(game, (next) => changeGame(settings, game, next)),
    Object.keys(game.boards).length > 1 && [
      attributeField(settings, 'mode', attributes.mode, changeMode),
      attributeField(settings, 'modes', attributes.modes),
    ],
  );
}

function optionsPanel(settings: Settings, game: TagSpec): wp.Child {
  const mode = modeOf(settings, game);
  const fields = attributeFields(settings, game, (_, spec) => !!spec.isOption && isUsedIn(mode, spec));
  return fields.length > 0 && panel(__('Options', 'arcade-elements'), false, fields);
}

const picturesPanel = (settings: Settings, { pictures }: TagSpec): wp.View =>
  panel(
    __('Pictures', 'arcade-elements'),
    false,
    helpText(
      __(
        'Most pictures appear only in play, so press “Try it” to see them. Their names are for screen readers and the game’s Help.',
        'arcade-elements',
      ),
    ),
    Object.entries(pictures).map(([slot, spec]) => el(PictureField, { key: slot, settings, slot, spec })),
  );

const rewardPanel = (settings: Settings, { rewards }: TagSpec): wp.View =>
  panel(
    __('Reward', 'arcade-elements'),
    false,
    Object.entries(rewards).map(([slot, { label }]) =>
      el(TextareaControl, {
        key: slot,
        ...NO_MARGIN,
        label,
        rows: 2,
        value: settings.get(slot),
        onChange: (text) => settings.set({ [slot]: text }),
      }),
    ),
    helpText(
      __(
        'Readers see this plain text when their run ends. It is also in the page’s source, so don’t put a secret here.',
        'arcade-elements',
      ),
    ),
  );

function scoresFields(settings: Settings, game: TagSpec): wp.Child[] {
  if (!arcadeElementsEditor.hasServer)
    return [
      helpText(
        __(
          'Each reader’s scores stay in their own browser. For shared ones, an administrator can name a score server at Settings > Arcade Elements.',
          'arcade-elements',
        ),
      ),
    ];
  const isOn = settings.get('server') !== 'off';
  const hasOwnRules = Object.entries(game.attributes).some(
    ([name, spec]) => spec.isRule && !['', spec.default].includes(settings.get(name)),
  );
  return [
    el(ToggleControl, {
      ...NO_MARGIN,
      label: __('Send scores to the score server', 'arcade-elements'),
      checked: isOn,
      onChange: (sends) => settings.set(sends ? { server: '' } : { ...unset(FOR_CONTESTS), server: 'off' }),
    }),
    isOn &&
      textField(settings, 'board', {
        label: game.attributes.board.label,
        placeholder: hasOwnRules ? '' : game.boards[modeOf(settings, game)],
        help: hasOwnRules
          ? __(
              'This game has its own options or seed, so its scores are not sent unless you name a board. That board’s options then apply.',
              'arcade-elements',
            )
          : __('Leave it empty for this mode’s standard board.', 'arcade-elements'),
      }),
    isOn && attributeFields(settings, game, (name) => FOR_CONTESTS.includes(name)),
  ];
}

export function GameBlock(props: wp.EditProps<BlockAttributes>): wp.View {
  const settings = settingsOf(props);
  const game = gameOf(settings);
  const [isTrying, setTrying] = wp.element.useState(false);
  // A trial run stays off the board, and out of the author's own records.
  const inTrial = { ...props.attributes.settings, server: 'off', storage: 'off', 'ranked-only': 'off' };

  return el(
    wp.element.Fragment,
    null,
    el(
      BlockControls,
      { group: 'other' },
      gameMenu(settings, game),
      el(ToolbarButton, { onClick: () => setTrying(true) }, __('Try it', 'arcade-elements')),
    ),
    el(
      InspectorControls,
      null,
      gamePanel(settings, game),
      optionsPanel(settings, game),
      picturesPanel(settings, game),
      rewardPanel(settings, game),
      colourPanel(settings, game),
      panel(__('High scores', 'arcade-elements'), false, ...scoresFields(settings, game)),
      panel(
        __('More options', 'arcade-elements'),
        false,
        attributeFields(settings, game, (name, { isOption }) => !isOption && !PLACED.includes(name)),
        otherThemeFields(settings, game),
      ),
    ),
    isTrying &&
      el(
        Modal,
        { title: game.title, shouldCloseOnClickOutside: false, onRequestClose: () => setTrying(false) },
        trial(GAME_BLOCK, { ...props.attributes, settings: inTrial }),
      ),
    el('div', useBlockProps(), preview(GAME_BLOCK, props.attributes)),
  );
}
