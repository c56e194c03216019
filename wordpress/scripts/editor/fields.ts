import type { AttributeSpec, TagSpec } from '../catalogue.js';
import { __ } from '../i18n.js';
import type { Settings } from './settings.js';

export const { createElement: el } = wp.element;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

/** The look that later versions of WordPress ask for. Earlier ones ignore it. */
export const NO_MARGIN = { __nextHasNoMarginBottom: true };
export const FULL_SIZE = { ...NO_MARGIN, __next40pxDefaultSize: true };

export const helpText = (words: string): wp.View => el('p', { className: 'arcade-elements-help' }, words);

export const panel = (title: string, initialOpen: boolean, ...fields: wp.Child[]): wp.View =>
  el(PanelBody, { title, initialOpen }, el('div', { className: 'arcade-elements-fields' }, ...fields));

export function textField(
  settings: Settings,
  name: string,
  shown: { label: string; help?: string; placeholder?: string; inputMode?: 'numeric' },
): wp.View {
  const onChange = (text: string): void => settings.set({ [name]: text });
  return el(TextControl, { key: name, ...FULL_SIZE, ...shown, value: settings.get(name), onChange });
}

/** A value at its default is not stored. `choose` stores a change that needs more than that. */
export function attributeField(
  settings: Settings,
  name: string,
  spec: AttributeSpec,
  choose = (text: string): void => settings.set({ [name]: text }),
): wp.View {
  const { kind, label, help, choices = [], choiceLabels = {} } = spec;
  const value = settings.get(name) || spec.default;
  const onChange = (text: string): void => choose(text === spec.default ? '' : text);
  const toggle = (on: string, off: string, shown = { label, help }): wp.View =>
    el(ToggleControl, {
      key: name,
      ...NO_MARGIN,
      ...shown,
      checked: value !== off,
      onChange: (isOn) => onChange(isOn ? on : off),
    });

  if (kind === 'modes')
    return toggle('all', '', { label: __('Let readers choose the mode', 'arcade-elements'), help: '' });
  if (choices.join() === 'on,off') return toggle('on', 'off');
  if (kind === 'choice') {
    const options = choices.map((choice) => ({ value: choice, label: choiceLabels[choice] }));
    return el(SelectControl, { key: name, ...FULL_SIZE, label, help, value, options, onChange });
  }
  const inputMode = kind === 'number' ? 'numeric' : undefined;
  return textField(settings, name, { label, help, placeholder: spec.default, inputMode });
}

export const attributeFields = (
  settings: Settings,
  { attributes }: TagSpec,
  isWanted: (name: string, spec: AttributeSpec) => boolean,
): wp.View[] =>
  Object.entries(attributes)
    .filter(([name, spec]) => isWanted(name, spec))
    .map(([name, spec]) => attributeField(settings, name, spec));

export function gameOf(settings: Settings): TagSpec {
  const { games } = arcadeElementsEditor;
  return games.find(({ tag }) => tag === settings.get('game')) ?? games[0];
}

export function gameField({ tag, help }: TagSpec, onChange: (game: TagSpec) => void): wp.View {
  const { games } = arcadeElementsEditor;
  return el(SelectControl, {
    ...FULL_SIZE,
    label: __('Game', 'arcade-elements'),
    help,
    value: tag,
    options: games.map((game) => ({ value: game.tag, label: game.title })),
    onChange: (chosen) => onChange(games.find((game) => game.tag === chosen) ?? games[0]),
  });
}

export function colourPanel(settings: Settings, { theme }: TagSpec): wp.View {
  const colours = Object.entries(theme).filter(([, { kind }]) => kind === 'colour');
  return el(wp.blockEditor.PanelColorSettings, {
    title: __('Colours', 'arcade-elements'),
    colorSettings: colours.map(([name, { label }]) => ({
      label,
      value: settings.get(name) || undefined,
      clearable: true,
      onChange: (colour = '') => settings.set({ [name]: colour }),
    })),
  });
}

/** The font and the corners. */
export const otherThemeFields = (settings: Settings, { theme }: TagSpec): wp.View[] =>
  Object.entries(theme)
    .filter(([, { kind }]) => kind !== 'colour')
    .map(([name, { label, help }]) => textField(settings, name, { label, help }));
