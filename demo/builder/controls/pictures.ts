import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { addPictures } from '../add-pictures.js';
import { type Described, labelOf, pictureSlotsOf } from '../catalogue.js';
import type { Context } from '../context.js';
import { goTo } from '../go-to.js';
import { isEmoji, type Picture, PICTURE_TYPES } from '../picture.js';
import { bindText, textField } from './text-field.js';

const MAX_REFUSALS_SHOWN = 8;

let openSlot: string | undefined;
/** What became of the last files. */
let outcome: { added: string[]; refusals: string[] } = { added: [], refusals: [] };
/** What is in the emoji field, while that is no emoji. */
let badEmoji = '';

function open(slot: string): void {
  openSlot = slot;
  badEmoji = '';
}

/** Takes files that were dropped or chosen. Without `slot`, each goes to a free one. */
export async function takeFiles(files: File[], context: Context, slot?: string): Promise<void> {
  const { added, refusals } = await addPictures(files, context.design, slot);
  outcome = { added, refusals };
  if (added.length) {
    open(added[0]);
    context.preview.reveal(added[0]);
  }
  context.changed();
}

function chooser(label: string, context: Context, slot?: string): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    void takeFiles([...(input.files ?? [])], context, slot);
    // So that the same file can be chosen again.
    input.value = '';
  };
  return html`<label class="button quiet small"
    ><input
      type="file"
      accept=${PICTURE_TYPES.join()}
      ?multiple=${!slot}
      @change=${onChange}
    />${label}</label
  >`;
}

function thumbnail(picture?: Picture): TemplateResult | string {
  if (!picture) return '';
  return 'emoji' in picture ? picture.emoji : html`<img src=${picture.source} alt="" />`;
}

function tile({ name: slot }: Described, isOpen: boolean, { design, changed }: Context): TemplateResult {
  const picture = design.pictures[slot];
  const choose = (): void => {
    open(slot);
    changed();
  };
  return html`<label data-slot=${slot} class=${picture ? 'filled' : ''}>
    <input
      type="radio"
      name="slot"
      aria-label="${labelOf(slot)}${picture ? `: ${picture.name || 'your own'}` : ''}"
      .checked=${live(isOpen)}
      @change=${choose}
    />
    <span aria-hidden="true">${thumbnail(picture)}</span>${labelOf(slot)}
  </label>`;
}

function emojiField(slot: string, { design: { pictures }, preview, changed }: Context): TemplateResult {
  const picture = pictures[slot];
  const own = picture && 'emoji' in picture ? picture : undefined;
  const onInput = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    const emoji = value.trim();
    badEmoji = isEmoji(emoji) ? '' : value;
    if (isEmoji(emoji)) {
      pictures[slot] = { emoji, name: own?.name ?? '' };
      preview.reveal(slot);
    } else if (own && !emoji) {
      pictures[slot] = undefined;
    }
    changed();
  };
  return html`<label class="emoji"
    >or an emoji
    <input
      type="text"
      autocomplete="off"
      aria-describedby="emoji-fault"
      aria-invalid=${!!badEmoji}
      .value=${live(badEmoji || (own?.emoji ?? ''))}
      @input=${onInput}
  /></label>`;
}

function editor({ name: slot, description }: Described, context: Context): TemplateResult {
  const { design, changed } = context;
  const picture = design.pictures[slot];
  const remove = (): void => {
    design.pictures[slot] = undefined;
    outcome = { added: [], refusals: [] };
    open(slot);
    changed();
    document.querySelector<HTMLElement>('[name=slot]:checked')?.focus();
  };
  const naming =
    picture &&
    html`<div class="naming">
      ${textField({ ...bindText(picture, 'name', changed), label: 'Its name', help: slot === 'logo' ? 'It becomes the game’s name.' : 'For screen readers, and in the game’s Help.' })}
      <button type="button" class="link" @click=${remove}>Remove</button>
    </div>`;
  return html`<div class="slot" role="group" aria-labelledby="slot-name" data-slot=${slot}>
    <p><b id="slot-name">${labelOf(slot)}</b> ${description}</p>
    <div class="sources">
      ${chooser(picture ? 'Change the file' : 'Choose a file', context, slot)}
      ${slot === 'poster' ? '' : emojiField(slot, context)}
    </div>
    <div class="verdict" id="emoji-fault" aria-live="polite">
      ${badEmoji && html`<p class="fault">Type or paste one emoji, such as 🥨.</p>`}
    </div>
    ${naming}
  </div>`;
}

export function pictures(context: Context): TemplateResult {
  const slots = pictureSlotsOf(context.design.tag);
  const opened = slots.find(({ name }) => name === openSlot);
  const { added, refusals } = outcome;
  return html`<div class="drop">
      <p>Drop pictures here<small>PNG, JPEG, WebP or SVG. Nothing is uploaded.</small></p>
      ${chooser('Choose pictures', context)}
    </div>
    <div class="verdict" id="pictures-verdict" aria-live="polite">
      ${refusals.slice(0, MAX_REFUSALS_SHOWN).map((refusal) => html`<p class="fault">${refusal}</p>`)}
      ${refusals.length > MAX_REFUSALS_SHOWN ? html`<p class="fault">In all, ${refusals.length} files were left out.</p>` : ''}
      ${added.length ? html`<p class="unseen">Added: ${added.map(labelOf).join(', ')}.</p>` : ''}
    </div>
    <div class="tiles" role="radiogroup" aria-label="What to replace">
      ${slots.map((slot) => tile(slot, slot === opened, context))}
    </div>
    ${opened ? keyed(opened.name, editor(opened, context)) : html`<p class="hint">Or pick one of these, and give it a file or an emoji.</p>`}
    ${slots.some(({ name }) => context.design.pictures[name]) ? html`<button type="button" class="link to-preview" @click=${() => goTo('#stage')}>See them in the preview</button>` : ''}`;
}
