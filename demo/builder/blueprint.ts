// The preview and every kind of code are written from one blueprint, and none of them reads the design.
import { standardBoard } from '../../src/core/boards.js';
import type { GameFacts } from '../../src/core/rules.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { pictureSlotsOf } from './catalogue.js';
import type { Board } from './checks/board.js';
import { inkFor } from './colours.js';
import { type Attributes, canBeWon, type Design, ruleAttributesOf, without } from './design.js';
import type { Picture } from './picture.js';

export interface ElementPlan {
  tag: string;
  attributes: Attributes;
  /** By the name after `--arcade-`. */
  theme: Record<string, string>;
}

/** What a page gets. It holds nothing that would have no effect there. */
export interface Blueprint {
  /** A logo's name is the game's. */
  title: string;
  game: ElementPlan;
  pictures: [slot: string, picture: Picture][];
  endings: [slot: 'won' | 'over', text: string][];
  scores?: ElementPlan;
}

/** The board's options that are off their defaults, as attributes. */
const boardRules = ({ options = {} }: GameFacts, { terms }: Board): Attributes =>
  Object.fromEntries(
    Object.entries(terms.options).flatMap(([name, value]) =>
      value === null || value === options[name]?.default ? [] : [[attributeName(name), value]],
    ),
  );

/** What is really played. A board's options and seed win over the page's, and a named one leaves no choice of mode. */
export function playedAttributes({ attributes }: Design, game: GameFacts, board?: Board): Attributes {
  if (!board) return attributes;
  const left = board.isNamed ? [] : ['mode', 'modes'];
  const overridden = [...ruleAttributesOf(game), 'seed', 'modes'].filter((name) => !left.includes(name));
  return { ...without(boardRules(game, board), left), ...without(attributes, overridden) };
}

/** Of a board's options only the mode is written, since the poster shows it. */
function writtenAttributes(played: Attributes, game: GameFacts, board?: Board): Attributes {
  // With no board, `ranked-only` would let no run begin.
  if (!board) return without(played, ['ranked-only', 'kiosk']);
  const options = ruleAttributesOf(game).filter((name) => name !== 'mode');
  return {
    ...without(played, options),
    server: board.server,
    ...(board.isNamed && { board: board.terms.name }),
  };
}

function scoresFor({ tag, attributes, theme }: ElementPlan): ElementPlan {
  const { server, mode, board = standardBoard(tag, mode), lang } = attributes;
  // The table has the page's colours by default, on which one of this pair alone may be unreadable.
  const unused = theme.background && theme.text ? ['field'] : ['field', 'background', 'text'];
  return {
    tag: 'arcade-scores',
    attributes: { server, board, ...(lang && { lang }) },
    theme: without(theme, unused),
  };
}

export function blueprintOf(design: Design, facts: GameFacts, board?: Board): Blueprint {
  const { tag, theme } = design;
  const played = playedAttributes(design, facts, board);
  const game = {
    tag,
    attributes: writtenAttributes(played, facts, board),
    theme: theme.accent ? { ...theme, 'accent-text': inkFor(theme.accent) } : theme,
  };
  const message = design.message.trim();
  const reward = canBeWon(played, facts) ? design.reward.trim() : '';
  const endings: Blueprint['endings'] = [
    ['won', reward || message],
    ['over', message],
  ];
  return {
    title: design.pictures.logo?.name.trim() || facts.title,
    game,
    pictures: pictureSlotsOf(tag).flatMap(({ name }): Blueprint['pictures'] => {
      const picture = design.pictures[name];
      return picture ? [[name, { ...picture, name: picture.name.trim() }]] : [];
    }),
    endings: endings.filter(([, text]) => text),
    scores: board && design.showsScores ? scoresFor(game) : undefined,
  };
}
