import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Finding } from '../checks/check.js';
import type { Pending } from '../checks/checks.js';

export interface TextField {
  name: string;
  label: string;
  help?: string;
  placeholder?: string;
  kind?: 'url';
  value: string;
  change(typed: string): void;
  finding?: Pending<Finding>;
  /** What to say of a finding that has no fault. */
  success?: string;
  checkAgain?(): void;
}

function verdict({ finding = {}, success, checkAgain }: TextField): TemplateResult {
  const { isPending, fault, notes = [] } = finding;
  if (isPending) return html`<p>Checking…</p>`;
  if (fault)
    return html`<p class="fault">
      ${fault}
      ${checkAgain && html`<button type="button" class="link" @click=${checkAgain}>Check again</button>`}
    </p>`;
  return html`${success && html`<p class="success">${success}</p>`}${notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

/** Keeps text just as it is typed, and shows what a check has found of it. */
export function textField(field: TextField): TemplateResult {
  const { name, label, help, placeholder = '', kind = 'text', value, change, finding } = field;
  return html`<div class="field wide">
    <label for=${name}>${label}</label>
    <input
      id=${name}
      type="text"
      inputmode=${kind}
      autocomplete="off"
      autocapitalize=${kind === 'url' ? 'off' : 'sentences'}
      spellcheck=${kind !== 'url'}
      placeholder=${placeholder}
      aria-describedby="${name}-help ${name}-verdict"
      aria-invalid=${!!finding?.fault}
      .value=${live(value)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}
    />
    <small id="${name}-help">${help}</small>
    <div class="verdict" id="${name}-verdict" aria-live="polite">${verdict(field)}</div>
  </div>`;
}

/** The part of a text field that reads and writes one text of a record. */
export const bindText = <Name extends string>(
  record: Record<NoInfer<Name>, string>,
  name: Name,
  changed: () => void,
): Pick<TextField, 'name' | 'value' | 'change'> => ({
  name,
  value: record[name],
  change(typed) {
    record[name] = typed;
    changed();
  },
});
