import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { GameTag } from '../../src/elements/game-attributes.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { ANY_TEXT, COMMON_SETTINGS } from '../../src/elements/settings.js';
import { type Variant, variantsOf } from '../variants.js';
import { COLOURS, describeOption, FONTS, LANGUAGES, PALETTES } from './catalogue.js';
import { chooseVariant, type Design, optionsIn, rewardSlot, variantOf } from './design.js';
import { control, type Field, menu } from './fields.js';

export interface Context {
  design: Design;
  game: GameTag;
  /** What the preview shows where no colour is chosen. */
  ownColours: Record<string, string>;
  /** The score server of this site, to suggest. */
  server: string;
  changed(): void;
}

const NAMES: Record<string, string | undefined> = {
  cols: 'Columns',
  time: 'Seconds',
  wave: 'First wave',
  assist: 'Spin assist',
};
const labelOf = (name: string): string =>
  NAMES[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

function bind(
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

function variants(context: Context): TemplateResult | '' {
  const { design, game, changed } = context;
  const all = variantsOf(game);
  if (all.length < 2) return '';
  const chosen = variantOf(design, game);
  const choose = (variant: Variant): void => {
    chooseVariant(design, game, variant);
    changed();
  };
  const offer = bind(design.attributes, 'modes', context);
  const field: Field = {
    name: offer.name,
    label: 'Readers may choose',
    help: 'The poster offers every mode.',
    value: !!offer.value,
    change: (isOn) => offer.change(isOn ? 'all' : undefined),
  };
  return html`<details open>
    <summary><h2>Mode</h2></summary>
    <div class="ways" role="radiogroup" aria-label="Mode">
      ${all.map((each) => html`<label><input type="radio" name="variant" .checked=${live(each.id === chosen.id)} @change=${() => choose(each)} />${each.name}</label>`)}
    </div>
    ${chosen.attributes.players ? '' : control(field, { default: false })}
  </details>`;
}

function rules(context: Context): TemplateResult[] {
  const { design, game } = context;
  const { options = {} } = game;
  return optionsIn(game, variantOf(design, game)).map((option) => {
    const name = attributeName(option);
    return control(
      {
        ...bind(design.attributes, name, context),
        label: labelOf(name),
        help: describeOption(game.tag, option),
      },
      options[option],
    );
  });
}

function look(context: Context): TemplateResult {
  const { design, ownColours, changed } = context;
  const { theme } = design;
  const colours = Object.keys(COLOURS) as (keyof typeof COLOURS)[];
  const palette = ([name, chosen]: [string, (typeof PALETTES)[string]]): TemplateResult => {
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
  };
  const set =
    (name: string, unit = '') =>
    ({ target }: Event): void =>
      bind(theme, name, context).change((target as HTMLInputElement).value + unit);
  return html`<div class="palettes">${Object.entries(PALETTES).map(palette)}</div>
    <div class="colours">
      ${colours.map((name) => html`<label><input type="color" .value=${theme[name] ?? ownColours[name]} @input=${set(name)} />${COLOURS[name]}</label>`)}
    </div>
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

function extras(context: Context): TemplateResult[] {
  const { design, server, changed } = context;
  const setting = (
    name: keyof typeof COMMON_SETTINGS,
    label: string,
    help: string,
    placeholder?: string,
  ): TemplateResult =>
    control({ ...bind(design.attributes, name, context), label, help, placeholder }, COMMON_SETTINGS[name]);
  const change = (text: unknown): void => {
    design.reward = String(text ?? '');
    changed();
  };
  return [
    control(
      {
        name: 'reward',
        label: rewardSlot(design) === 'won' ? 'Reward for a win' : 'Message after a run',
        help: 'Shown on the last screen, with the score.',
        placeholder: 'Your code is SAVE10',
        value: design.reward,
        change,
      },
      ANY_TEXT,
    ),
    setting('demo', 'Play by itself', 'Silently, until a reader presses Play.'),
    setting('muted', 'Start silent', 'Readers can still turn the sound on.'),
    setting('seed', 'Same game for everyone', 'Any word. With “daily” it changes each day.', 'daily'),
    setting(
      'server',
      'Score server',
      'For shared high scores. Its board then sets the rules.',
      server || 'https://scores.example.com',
    ),
  ];
}

export function controls(context: Context): TemplateResult {
  const { design, game } = context;
  const fields = rules(context);
  return html`${keyed(game, variants(context))}
    <details open>
      <summary><h2>Look and language</h2></summary>
      ${look(context)}
    </details>
    <details open ?hidden=${!fields.length}>
      <summary><h2>Rules</h2></summary>
      ${keyed(`${game.tag} ${variantOf(design, game).id}`, fields)}
    </details>
    <details>
      <summary><h2>Reward and extras</h2></summary>
      ${extras(context)}
    </details>`;
}
