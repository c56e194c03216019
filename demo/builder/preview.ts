import type { GameElement } from '../../src/elements/index.js';
import type { Blueprint } from './blueprint.js';
import { COLOURS } from './colours.js';
import { childrenOf, markupOf, styleOf } from './ways/markup.js';

/** Shows the very markup that the Script snippet has. */
export class Preview {
  /** The bot plays, to show what only a run has: the pictures and the field. */
  isInPlay = false;
  readonly #stage: HTMLElement;
  #setUp = '';
  #children = '';

  constructor(stage: HTMLElement) {
    this.#stage = stage;
  }

  get #game(): GameElement {
    return this.#stage.firstElementChild as GameElement;
  }

  /** Turns to the screen on which a slot's picture is seen. */
  reveal(slot: string): void {
    this.isInPlay = !['logo', 'poster'].includes(slot);
  }

  /** New colours and words reach the run under way. Anything else starts afresh, as a reader would find it. */
  show(blueprint: Blueprint): void {
    const { game, pictures, scores } = blueprint;
    const setUp = JSON.stringify([
      game.tag,
      game.attributes,
      scores?.attributes,
      pictures.map(([slot, picture]) => [slot, 'emoji' in picture ? picture.emoji : picture.stem]),
      // A run follows changes to its field only if it began with one.
      'field' in game.theme,
      this.isInPlay,
    ]);
    const children = childrenOf(blueprint, {}).join('');
    if (setUp !== this.#setUp) this.#stage.innerHTML = markupOf(blueprint);
    else if (children !== this.#children) this.#game.innerHTML = children;
    this.#setUp = setUp;
    this.#children = children;
    this.#game.style.cssText = styleOf(game);
    if (scores) (this.#stage.lastElementChild as HTMLElement).style.cssText = styleOf(scores);
    if (this.isInPlay) this.#game.demo = true;
  }

  /** What the game shows where no colour is chosen. */
  get ownColours(): Record<string, string> {
    const style = getComputedStyle(this.#game.shadowRoot?.querySelector('div') as Element);
    const colourOf = (name: string): string =>
      style
        .getPropertyValue(`--_${name}`)
        .trim()
        .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
    return Object.fromEntries(
      Object.keys(COLOURS).map((name) => [name, colourOf(name) || colourOf('background')]),
    );
  }
}
