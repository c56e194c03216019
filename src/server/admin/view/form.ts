import { html } from 'hono/html';
import type { Markup } from '../../http/layout.js';
import { addressOf, type Fields, type RefusedForm, type Visit } from '../visit.js';
import { icon, type IconName } from './icons.js';
import { alert, type Content, type Look } from './parts.js';

interface Field {
  name: string;
  label: string;
  hint?: string | false;
  value?: string | number | null;
  isLocked?: boolean;
}

interface Input extends Field {
  type?: 'text' | 'search' | 'url' | 'date' | 'datetime-local' | 'file';
  isNumber?: boolean;
  /** A phone shouldn't capitalise or correct it. */
  isLiteral?: boolean;
  isRequired?: boolean;
  suggestions?: readonly string[];
  /** For a file. The page's script stops a larger one, which would cost the form its other fields. */
  maxBytes?: number;
}

interface Button {
  label: string;
  /** Said after the label by a screen reader, where a page has many such buttons. */
  of?: string;
  look?: Look;
  icon?: IconName;
}

export function button({ label, of, look = 'plain', icon: picture }: Button): Markup {
  return html`<button class="button ${look}" aria-label="${of ? `${label} ${of}` : label}">
    ${picture && icon(picture)}${label}
  </button>`;
}

/** The page that a form is on goes in its address, since a body that is too large is never read. */
const targetOf = ({ address }: Visit, action: string): string => addressOf(action, { from: address });

function hiddenFields({ formToken }: Visit, fields: Fields): Markup[] {
  return Object.entries({ ...fields, token: formToken })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`);
}

/** A form that is one button. If it is refused, the top of the page says why. */
export const actionButton = (visit: Visit, action: string, fields: Fields, look: Button): Markup =>
  html`<form method="post" action="${targetOf(visit, action)}">
    ${hiddenFields(visit, fields)}${button(look)}
  </form>`;

/** Makes one form's fields. Where that form was refused, they hold what was typed. A page has one for each action at most. */
export class Form {
  readonly #visit: Visit;
  readonly #action: string;
  readonly #refused?: RefusedForm;

  constructor(visit: Visit, action: string) {
    this.#visit = visit;
    this.#action = action;
    if (visit.refused?.action === action) this.#refused = visit.refused;
  }

  get wasRefused(): boolean {
    return !!this.#refused;
  }

  #valueOf({ name, value, isLocked }: Field): string {
    return this.#refused && !isLocked ? this.#refused.typed.text(name) : String(value ?? '');
  }

  #labelled({ name, label, hint, isLocked }: Field, control: (attributes: Markup) => Markup): Markup {
    const id = `${this.#action}-${name}`;
    const described = hint && html`aria-describedby="${id}-hint"`;
    return html`<div class="field">
      <label for="${id}">${label}</label>
      ${control(html`id="${id}" name="${name}" ${described} ${isLocked && 'disabled'}`)}
      ${hint && html`<small id="${id}-hint">${hint}</small>`}
    </div>`;
  }

  input(field: Input): Markup {
    const { type = 'text', suggestions } = field;
    const list = `${this.#action}-${field.name}-list`;
    const extras = [
      type !== 'file' && html` value="${this.#valueOf(field)}" autocomplete="off"`,
      field.isNumber && html` inputmode="numeric"`,
      field.isLiteral && html` autocapitalize="none" spellcheck="false"`,
      field.isRequired && ' required',
      field.maxBytes && html` data-max-bytes="${field.maxBytes}"`,
      suggestions && html` list="${list}"`,
    ];
    const offered = suggestions?.map((each) => html`<option value="${each}"></option>`);
    return this.#labelled(
      field,
      (attributes) =>
        html`<input
            type="${type}"
            ${attributes}
            ${extras}
          />${offered && html`<datalist id="${list}">${offered}</datalist>`}`,
    );
  }

  lines(field: Field): Markup {
    const text = this.#valueOf(field);
    return this.#labelled(
      field,
      (attributes) =>
        html`<textarea class="code" rows="4" spellcheck="false" ${attributes}>${text}</textarea>`,
    );
  }

  select(field: Field, choices: readonly (readonly [value: string, label: string])[]): Markup {
    const chosen = this.#valueOf(field);
    const options = choices.map(
      ([value, label]) => html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
    );
    return this.#labelled(
      field,
      (attributes) =>
        html`<select ${attributes}>
          ${options}
        </select>`,
    );
  }

  tick({ name, label, hint, isLocked }: Field, isTicked: boolean): Markup {
    const checked = this.#refused && !isLocked ? this.#refused.typed.has(name) : isTicked;
    return html`<label class="tick">
      <input type="checkbox" name="${name}" ${checked && 'checked'} ${isLocked && 'disabled'} />
      <span><b>${label}</b>${hint && html`<small>${hint}</small>`}</span>
    </label>`;
  }

  /** `attributes` go on the form's own tag. */
  around(fields: Fields, body: Content[], attributes?: Content): Markup {
    if (this.#refused) this.#refused.isShown = true;
    return html`<form
      class="stack"
      method="post"
      action="${targetOf(this.#visit, this.#action)}"
      ${attributes}
    >
      ${this.#refused && alert(this.#refused.message)}${hiddenFields(this.#visit, fields)}${body}
    </form>`;
  }
}

/** Side by side, where there is room. */
export const pairs = (...fields: Content[]): Markup => html`<div class="pairs">${fields}</div>`;

/** A field and its button, on one line. */
export const beside = (...parts: Content[]): Markup => html`<div class="beside">${parts}</div>`;
