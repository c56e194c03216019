import type { TemplateResult } from 'lit';
import type { Lit } from '../contract/lit.js';

/** In UTF-16 units, of which an emoji may take a dozen. The server counts what a reader would. */
const MAX_LENGTH = 60;

interface NameInput {
  name: string;
  placeholder: string;
  label: string;
  onInput(typed: string): void;
  onEnter(): void;
}

/** The field for a player's name, for this browser's top ten or for a board. */
export function nameInput(
  html: Lit['html'],
  { name, placeholder, label, onInput, onEnter }: NameInput,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    onEnter();
  };
  return html`<input
    part="name"
    dir="auto"
    maxlength=${MAX_LENGTH}
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    placeholder=${placeholder}
    aria-label=${label}
    .defaultValue=${name}
    @input=${({ target }: Event) => onInput((target as HTMLInputElement).value)}
    @keydown=${onKey}
  />`;
}
