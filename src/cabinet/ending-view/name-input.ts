import type { TemplateResult } from 'lit';
import { clipName } from '../../scores/name.js';
import type { ViewContext } from '../view/model.js';

/** Safari ends a composition before the Enter that confirms it, and marks that key by this code alone. */
const IME_KEY_CODE = 229;

interface NameInput {
  name: string;
  label: string;
  onInput(typed: string): void;
  onEnter(): void;
}

/** The field for a player's name. It takes as much as a board does, and no more. */
export function nameInput(
  { html, say }: ViewContext,
  { name, label, onInput, onEnter }: NameInput,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onEnter();
  };
  // A word that is being composed may be longer than what it will become.
  const onText = ({ target, isComposing }: InputEvent): void => {
    const field = target as HTMLInputElement;
    const clipped = clipName(field.value.trimStart());
    if (!isComposing && clipped !== field.value.trimStart()) field.value = clipped;
    onInput(clipped);
  };
  return html`<input
    part="name"
    dir="auto"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    placeholder=${say('yourName')}
    aria-label=${label}
    .defaultValue=${name}
    @input=${onText}
    @compositionend=${onText}
    @keydown=${onKey}
  />`;
}
