import { html, type TemplateResult } from 'lit';
import { FONTS, LANGUAGES } from '../catalogue.js';
import { COLOURS, contrast, PALETTES } from '../colours.js';
import type { Context } from '../context.js';
import { bind, menu } from './fields.js';

/** WCAG's least for text, and for large text such as the accent colours. */
const LEAST_CONTRAST = { text: 4.5, accent: 3 };

function palettes(
  { design: { theme }, changed }: Context,
  ownColours: Record<string, string>,
): TemplateResult[] {
  return Object.entries(PALETTES).map(([name, chosen]) => {
    // No palette has a field, so one that was chosen stays until the original colours are asked for.
    const colours = Object.keys(chosen.accent ? chosen : COLOURS);
    const apply = (): void => {
      for (const colour of colours) Reflect.deleteProperty(theme, colour);
      Object.assign(theme, chosen);
      changed();
    };
    const { accent, background } = { ...ownColours, ...chosen };
    return html`<button
      type="button"
      aria-pressed=${colours.every((colour) => theme[colour] === chosen[colour])}
      @click=${apply}
    >
      <span style="background: ${accent}; border-color: ${background}"></span>${name}
    </button>`;
  });
}

function faintColours(shown: Record<string, string>): TemplateResult[] {
  return Object.entries(LEAST_CONTRAST)
    .filter(([name, least]) => contrast(shown[name], shown.background) < least)
    .map(([name]) => html`<p class="note">The ${name} colour is hard to read on this background.</p>`);
}

export function look(context: Context): TemplateResult {
  const { design, preview } = context;
  const { theme } = design;
  const { ownColours } = preview;
  const shown = { ...ownColours, ...theme };
  const set =
    (name: string, unit = '') =>
    ({ target }: Event): void => {
      if (name === 'field') preview.isInPlay = true;
      bind(theme, name, context).change((target as HTMLInputElement).value + unit);
    };
  return html`<div class="palettes">${palettes(context, ownColours)}</div>
    <div class="colours">
      ${Object.entries(COLOURS).map(([name, label]) => html`<label><input type="color" class=${name === 'field' && !theme.field ? 'unset' : ''} .value=${shown[name]} @input=${set(name)} />${label}</label>`)}
    </div>
    <div class="verdict" aria-live="polite">${faintColours(shown)}</div>
    <div class="field">
      <label for="radius">Corners</label>
      <input
        id="radius"
        type="range"
        max="28"
        value=${parseInt(theme.radius ?? '14')}
        @input=${set('radius', 'px')}
      />
    </div>
    ${menu({ ...bind(theme, 'font', context), label: 'Font' }, FONTS)}
    ${menu({ ...bind(design.attributes, 'lang', context), label: 'Language' }, LANGUAGES)}`;
}
