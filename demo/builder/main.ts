import { html, render, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { GameTag } from '../../src/elements/game-attributes.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { logEvents } from '../event-log.js';
import { posterOf } from '../posters.js';
import { scoreServer } from '../score-server.js';
import { variantsOf } from '../variants.js';
import { COLOURS, GAMES } from './catalogue.js';
import { controls } from './controls.js';
import { attributesOf, chooseVariant, type Design, rewardSlot, styleOf } from './design.js';
import { recall, remember } from './memory.js';
import { output, OWN_FILES } from './output.js';

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const pictures = new Map<GameTag, SVGTemplateResult | undefined>();
const query = new URLSearchParams(location.search);
let game = GAMES.find(({ tag }) => tag === query.get('game')) ?? GAMES[0];
let server = '';
let previewed = '';
const variants = variantsOf(game);
const design: Design = {
  tag: game.tag,
  attributes: (variants.find(({ id }) => id === query.get('variant')) ?? variants[0]).attributes,
  theme: {},
  reward: '',
  files: OWN_FILES,
  ...recall(game.tag),
};

function choose(chosen: GameTag): void {
  for (const option of ['modes', ...Object.keys(game.options ?? {})])
    Reflect.deleteProperty(design.attributes, attributeName(option));
  game = chosen;
  design.tag = chosen.tag;
  chooseVariant(design, chosen, variantsOf(chosen)[0]);
  update();
}

const card = (each: GameTag): TemplateResult =>
  html`<label>
    <input type="radio" name="game" .checked=${each === game} @change=${() => choose(each)} />
    <svg viewBox="200 10 500 330" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      ${pictures.get(each)}
    </svg>
    <span>${each.title}</span>
  </label>`;

/** A new theme is applied to the run under way. Anything else starts afresh, as a reader would find it. */
function preview(): HTMLElement {
  const stage = find('#stage');
  const wanted = JSON.stringify([design.tag, design.attributes, design.reward]);
  if (wanted !== previewed) {
    const element = document.createElement(design.tag);
    for (const [name, text] of attributesOf(design)) element.setAttribute(name, text);
    if (design.reward)
      element.append(
        Object.assign(document.createElement('span'), {
          slot: rewardSlot(design),
          textContent: design.reward,
        }),
      );
    stage.replaceChildren(element);
  }
  previewed = wanted;
  const element = stage.firstElementChild as HTMLElement;
  element.style.cssText = styleOf(design);
  return element;
}

function ownColoursOf(element: HTMLElement): Record<string, string> {
  const style = getComputedStyle(element.shadowRoot?.querySelector('div') as Element);
  const sixDigits = (colour: string): string => colour.trim().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return Object.fromEntries(
    Object.keys(COLOURS).map((name) => [name, sixDigits(style.getPropertyValue(`--_${name}`))]),
  );
}

function update(): void {
  remember(design);
  const ownColours = ownColoursOf(preview());
  render(html`<div role="radiogroup" aria-label="Game">${GAMES.map(card)}</div>`, find('#games'));
  render(controls({ design, game, ownColours, server, changed: update }), find('#controls'));
  render(output(design, update), find('#output'));
}

logEvents(find('#stage'), find('[role=log]'));
update();
await Promise.all([
  ...GAMES.map(async (each) =>
    pictures.set(each, (await posterOf(each.tag, variantsOf(each)[0].mode))?.art(svg)),
  ),
  scoreServer().then((found) => (server = found)),
]);
update();
