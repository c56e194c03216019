import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { attributeName } from '../../../src/dom/attribute-name.js';
import { COMMON_SETTINGS } from '../../../src/elements/settings.js';
import { type Variant, variantsOf } from '../../variants.js';
import { describeOption, labelOf } from '../catalogue.js';
import type { Context } from '../context.js';
import { canBeWon, chooseVariant, optionsIn, variantOf } from '../design.js';
import { bind, control, type Field, section } from './fields.js';
import { look } from './look.js';
import { pictures } from './pictures.js';
import { scores } from './scores.js';
import { bindText, textField } from './text-field.js';

const BOARD_SEEDS = {
  fresh: 'The board deals a new game for each run.',
  daily: 'The board deals one game a day, the same for everyone.',
  fixed: 'The board deals the same game for every run.',
};

function variants(context: Context): TemplateResult | '' {
  const { design, game, played, ranking, changed } = context;
  const { board } = ranking;
  const all = variantsOf(game);
  if (all.length < 2) return '';
  const chosen = variantOf(played, game);
  const radio = (variant: Variant): TemplateResult => {
    const choose = (): void => {
      chooseVariant(design, game, variant);
      changed();
    };
    const isChosen = variant.id === chosen.id;
    const isOverridden = !!board && (board.isNamed || !!variant.attributes.players);
    return html`<label
      ><input
        type="radio"
        name="variant"
        .checked=${live(isChosen)}
        ?disabled=${isOverridden && !isChosen}
        @change=${choose}
      />${variant.name}</label
    >`;
  };
  const offer = bind(design.attributes, 'modes', context);
  const field: Field = {
    name: offer.name,
    label: 'Readers may choose',
    help: board?.isNamed ? `The board “${board.terms.name}” sets the mode.` : 'The poster offers every mode.',
    value: !!played.modes,
    isDisabled: board?.isNamed,
    change: (isOn) => offer.change(isOn ? 'all' : undefined),
  };
  return section(
    'Mode',
    html`<div class="ways" role="radiogroup" aria-label="Mode">${all.map(radio)}</div>
      ${chosen.attributes.players ? '' : control(field, { default: false })}`,
  );
}

/** With a board they show its values, and the design keeps its own for when the board goes. */
function rules(context: Context): TemplateResult {
  const { design, game, played, ranking } = context;
  const { board } = ranking;
  const { options = {} } = game;
  const variant = variantOf(played, game);
  const fieldFor = (name: string, label: string, help: string): Field => ({
    ...bind(design.attributes, name, context),
    value: played[name],
    isDisabled: !!board,
    label,
    help,
  });
  const fields = optionsIn(game, variant).map((option) => {
    const name = attributeName(option);
    return control(fieldFor(name, labelOf(name), describeOption(game.tag, option)), options[option]);
  });
  const seedHelp = board ? BOARD_SEEDS[board.terms.seedKind] : 'Any word. With “daily” it changes each day.';
  const seed = { ...fieldFor('seed', 'Same game for everyone', seedHelp), placeholder: board ? '' : 'daily' };
  return html`${board && html`<p class="note">The board “${board.terms.name}” sets these, so the code leaves them out.</p>`}
  ${keyed(`${game.tag} ${variant.id} ${board?.terms.name}`, [...fields, control(seed, COMMON_SETTINGS.seed)])}`;
}

function extras(context: Context): unknown[] {
  const { design, game, played, changed } = context;
  const setting = (name: keyof typeof COMMON_SETTINGS, label: string, help: string): TemplateResult =>
    control({ ...bind(design.attributes, name, context), label, help }, COMMON_SETTINGS[name]);
  return [
    textField({
      ...bindText(design, 'message', changed),
      label: 'Message after a run',
      help: 'Shown on the last screen, won or lost.',
      placeholder: 'Thanks for playing!',
    }),
    canBeWon(played, game)
      ? textField({
          ...bindText(design, 'reward', changed),
          label: 'Reward for a win',
          help: 'A winner sees it in place of the message. Anyone can find it in your page’s source.',
          placeholder: 'Your code is SAVE10',
        })
      : '',
    setting('demo', 'Play by itself', 'Silently, until a reader presses Play.'),
    setting('muted', 'Start silent', 'Readers can still turn the sound on.'),
  ];
}

export function controls(context: Context): unknown[] {
  return [
    keyed(context.game, variants(context)),
    section('Your pictures', pictures(context)),
    section('Look and language', look(context)),
    section('Rules', rules(context)),
    section('Reward and extras', extras(context), false),
    section('Shared high scores', scores(context), false),
  ];
}
