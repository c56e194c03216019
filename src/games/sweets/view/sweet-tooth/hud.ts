import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import type { Say } from '../../../../contract/words.js';
import { ORDERS_TO_WIN } from '../../rules/sweet-tooth/orders.js';
import { moodOf } from '../../rules/sweet-tooth/rules.js';
import {
  isOrdered,
  isToothache,
  type Order,
  type ToothCue,
  type ToothState,
} from '../../rules/sweet-tooth/state.js';
import { portraitOf, turnsReadout } from '../readouts.js';
import { describeTable, nameOf, type Names, placeOf, wordFor } from '../speech.js';
import { spectacle } from './spectacle-loader.js';

const progressOf = ({ ordersFilled }: ToothState): string => `${ordersFilled}/${ORDERS_TO_WIN}`;

function orderText(word: string, order: Order, say: Say): string {
  const list = order.flatMap(({ kind, left }) => (left ? `${left} ${say(wordFor(kind))}` : [])).join(', ');
  return list && say(word, { list });
}

/** All that the panel shows, in words. */
function panelText(state: ToothState, say: Say): string {
  const { rushLeft, movesLeft, isClean, patience } = state;
  return [
    rushLeft && `${say('rush')} ${say('rushHelp')}`,
    isToothache(state.order) && `${say('toothache')} ${say('toothacheHelp')}`,
    orderText('order', state.order, say),
    movesLeft !== null && isClean && patience && say('eager', { count: patience }),
    orderText('nextOrder', state.nextOrder, say),
  ]
    .filter(Boolean)
    .join(' ');
}

export const namesFor = (state: ToothState, say: Say): Names => ({
  board: () => `${say('board')}. ${panelText(state, say)}`,
  sweet(sweet) {
    const name = nameOf(sweet, say);
    return isOrdered(state, sweet.kind) ? say('ordered', { sweet: name }) : name;
  },
});

export function status(state: ToothState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  const count = progressOf(state);
  return html`${turnsReadout(state, kit)}<span
      role="img"
      aria-label=${say('filled', { count, streak: state.streak })}
      >${count}</span
    >`;
}

/** A move is told once, as it settles, since each announcement cuts off the one before. */
export function describe(cue: ToothCue, state: ToothState, { say }: Pick<Kit, 'say'>): string | undefined {
  if (cue.type === 'opened') return panelText(state, say);
  if (cue.type === 'turned')
    return say('turned', { sweet: say(wordFor(cue.kind)), ...placeOf(state, cue.cell) });
  const told = describeTable(cue, state, say);
  if (cue.type !== 'settled') return told;
  const news = [...new Set(state.news)].map((word) =>
    say(word, { count: progressOf(state), streak: state.streak }),
  );
  return [...news, `${told}`.replace(/\d$/, '$&.'), panelText(state, say)].join(' ');
}

export const headline = (state: ToothState, { say }: Pick<Kit, 'say'>): string =>
  say(state.outcome ?? 'over', { count: ORDERS_TO_WIN - state.ordersFilled });

export const portrait = (state: ToothState, kit: Kit): HTMLElement =>
  portraitOf(
    kit,
    moodOf(state),
    state.outcome === 'over',
    kit.say('title'),
    spectacle?.costumeOf(state, kit.own),
  );
