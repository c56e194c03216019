import { html, render, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { GameTag } from '../../src/elements/game-attributes.js';
import { logEvents } from '../event-log.js';
import { posterOf } from '../posters.js';
import { scoreServer } from '../score-server.js';
import { variantsOf } from '../variants.js';
import { blueprintOf, playedAttributes } from './blueprint.js';
import { gameNamed, GAMES } from './catalogue.js';
import { Checks } from './checks/checks.js';
import type { Context } from './context.js';
import { controls } from './controls/controls.js';
import { takeFiles } from './controls/pictures.js';
import { chooseVariant, type Design, newDesign, ruleAttributesOf, without } from './design.js';
import { takeDrops } from './drops.js';
import { goTo } from './go-to.js';
import { recall, remember } from './memory.js';
import { output } from './output.js';
import { Preview } from './preview.js';

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const posters = new Map<GameTag, SVGTemplateResult | undefined>();
const query = new URLSearchParams(location.search);
let game = gameNamed(query.get('game')) ?? GAMES[0];
let ownServer = '';
const variants = variantsOf(game);
const design: Design = {
  ...newDesign(game.tag, variants.find(({ id }) => id === query.get('variant')) ?? variants[0]),
  ...recall(game),
};
const checks = new Checks(update);
const preview = new Preview(find('#stage'));

function choose(chosen: GameTag): void {
  design.attributes = without(design.attributes, ['modes', ...ruleAttributesOf(game)]);
  game = chosen;
  design.tag = chosen.tag;
  chooseVariant(design, chosen, variantsOf(chosen)[0]);
  update();
}

const card = (each: GameTag): TemplateResult =>
  html`<label>
    <input type="radio" name="game" .checked=${each === game} @change=${() => choose(each)} />
    <svg viewBox="200 10 500 330" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      ${posters.get(each)}
    </svg>
    <span>${each.title}</span>
  </label>`;

function inPlayNote(): TemplateResult | '' {
  if (!preview.isInPlay || design.attributes.demo) return '';
  if (matchMedia('(prefers-reduced-motion)').matches) return html`<p>Press Play to see your changes.</p>`;
  const stop = (): void => {
    preview.isInPlay = false;
    update();
    find('#stage').focus();
  };
  return html`<p>
    Only this preview plays by itself, to show your changes.
    <button type="button" class="link" @click=${stop}>Show what readers see first</button>
  </p>`;
}

function currentContext(): Context {
  const ranking = checks.ofBoard(design, game);
  const played = playedAttributes(design, game, ranking.board);
  return { design, game, played, ranking, checks, preview, ownServer, changed: update };
}

function update(): void {
  remember(design);
  const context = currentContext();
  const blueprint = blueprintOf(design, game, context.ranking.board);
  preview.show(blueprint);
  render(html`<div role="radiogroup" aria-label="Game">${GAMES.map(card)}</div>`, find('#games'));
  render(inPlayNote(), find('#in-play'));
  render(controls(context), find('#controls'));
  render(output(blueprint, context), find('#output'));
}

logEvents(find('#stage'), find('[role=log]'));
find('#to-output').addEventListener('click', () => goTo('#output'));
takeDrops(async (files, slot) => {
  await takeFiles(files, currentContext(), slot);
  const verdict = find('#pictures-verdict');
  verdict.closest('details')?.setAttribute('open', '');
  if (verdict.querySelector('.fault')) verdict.scrollIntoView({ block: 'nearest' });
});
update();
await Promise.all([
  ...GAMES.map(async (each) =>
    posters.set(each, (await posterOf(each.tag, variantsOf(each)[0].mode))?.art(svg)),
  ),
  scoreServer().then((found) => (ownServer = found)),
]);
update();
