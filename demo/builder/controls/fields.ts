import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { OptionValue } from '../../../src/core/options.js';
import { describeAllowed, readValue, type SettingSpec } from '../../../src/core/read-value.js';
import type { Context } from '../context.js';

export interface Field {
  name: string;
  label: string;
  help?: string;
  placeholder?: string;
  value: OptionValue | undefined;
  /** Something else decides it. */
  isDisabled?: boolean;
  /** Gets undefined for the default. */
  change(value: NonNullable<OptionValue> | undefined): void;
}

/** The part of a field that reads and writes one entry of a record. */
export function bind(
  record: Record<string, unknown>,
  name: string,
  { changed }: Context,
): Pick<Field, 'name' | 'value' | 'change'> {
  return {
    name,
    value: record[name] as Field['value'],
    change(value) {
      if (value === undefined) Reflect.deleteProperty(record, name);
      else record[name] = value;
      changed();
    },
  };
}

export const section = (title: string, content: unknown, isOpen = true): TemplateResult =>
  html`<details ?open=${isOpen}>
    <summary><h2>${title}</h2></summary>
    ${content}
  </details>`;

function row({ name, label, help }: Field, control: TemplateResult, kind = ''): TemplateResult {
  return html`<div class="field ${kind}">
    <label for=${name}>${label}</label>${control} <small id="${name}-help">${help}</small
    ><small class="fault" id="${name}-fault" aria-live="polite"></small>
  </div>`;
}

export function menu(field: Field, choices: Record<string, string>, standard = ''): TemplateResult {
  const { name, value = standard, change } = field;
  const onChange = ({ target }: Event): void => {
    const chosen = (target as HTMLSelectElement).value;
    change(chosen === standard ? undefined : chosen);
  };
  return row(
    field,
    html`<select id=${name} ?disabled=${field.isDisabled} aria-describedby="${name}-help" @change=${onChange}>
      ${Object.entries(choices).map(([choice, text]) => html`<option value=${choice} .selected=${choice === value}>${text}</option>`)}
    </select>`,
  );
}

function toggle(field: Field, standard: boolean): TemplateResult {
  const { name, value = standard, change } = field;
  const onChange = (): void => change(value === standard ? !standard : undefined);
  return row(
    field,
    html`<input
      id=${name}
      type="checkbox"
      role="switch"
      ?disabled=${field.isDisabled}
      aria-describedby="${name}-help"
      .checked=${live(!!value)}
      @change=${onChange}
    />`,
  );
}

/** Reads what is typed as the attribute would be read, and says what is allowed when it can't. */
function typed(field: Field, spec: SettingSpec): TemplateResult {
  const { name, value, change, placeholder = String(spec.default ?? '') } = field;
  const isNumber = 'min' in spec;
  const onInput = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const read = readValue(spec, name, input.value);
    input.ariaInvalid = String(read === undefined);
    document
      .getElementById(`${name}-fault`)
      ?.replaceChildren(read === undefined ? `Use ${describeAllowed(spec)}.` : '');
    change(read === spec.default ? undefined : (read ?? undefined));
  };
  return row(
    field,
    html`<input
      id=${name}
      type="text"
      inputmode=${isNumber ? 'numeric' : 'text'}
      autocomplete="off"
      ?disabled=${field.isDisabled}
      placeholder=${placeholder}
      aria-describedby="${name}-help ${name}-fault"
      .defaultValue=${String(value ?? '')}
      @input=${onInput}
    />`,
    isNumber ? '' : 'wide',
  );
}

/** The control that suits a row of an option table. */
export function control(field: Field, spec: SettingSpec): TemplateResult {
  if ('choices' in spec)
    return menu(field, Object.fromEntries(spec.choices.map((choice) => [choice, choice])), spec.default);
  return typeof spec.default === 'boolean' ? toggle(field, spec.default) : typed(field, spec);
}
