import type { TemplateResult } from 'lit';
import { nameInput } from '../../scores/name-input.js';
import type { Ending } from '../reporter.js';
import { button, ICONS } from './buttons.js';
import type { Screen, ViewContext } from './model.js';

function pageButtons(view: ViewContext): TemplateResult[] {
  const { openPage, settings } = view;
  return [
    button(view, 'highScores', ICONS.trophy, () => openPage('scores')),
    ...(settings.rows.length ? [button(view, 'settings', ICONS.sliders, () => openPage('settings'))] : []),
    button(view, 'help', ICONS.help, () => openPage('help')),
  ];
}

export function pauseScreen(view: ViewContext): Screen {
  const { say, actions } = view;
  return {
    name: 'pause',
    heading: say('paused'),
    buttons: [
      button(view, 'resume', ICONS.play, actions.resume, 'primary'),
      button(view, 'restart', ICONS.restart, actions.play),
      button(view, 'endRun', ICONS.stop, actions.end),
      ...pageButtons(view),
    ],
  };
}

export const waitingScreen = ({ say }: ViewContext): Screen => ({
  name: 'waiting',
  heading: say('loading'),
  buttons: [],
});

/** A paused replay has no screen, so that its picture can be studied. */
export function replayScreen(view: ViewContext): Screen | null {
  const { say, actions, session } = view;
  if (!session.finished) return null;
  return {
    name: 'replay-ended',
    heading: say('replayEnded'),
    buttons: [
      button(view, 'watchAgain', ICONS.restart, actions.watchReplay, 'primary'),
      button(view, 'back', ICONS.back, actions.leaveReplay),
    ],
  };
}

const templateCopies = new WeakMap<HTMLTemplateElement, Node[]>();

/** A template shows nothing by itself, which is what keeps a reward hidden until now. */
function copyOf(template: HTMLTemplateElement): Node[] {
  // Frameworks fill a template's children, where the parser fills its content.
  const nodes = [...template.content.childNodes, ...template.childNodes];
  const kept = templateCopies.get(template);
  const isCurrent = kept?.length === nodes.length && kept.every((copy, at) => copy.isEqualNode(nodes[at]));
  const copies = isCurrent ? kept : nodes.map((node) => document.importNode(node, true));
  templateCopies.set(template, copies);
  return copies;
}

const slotted = ({ element }: ViewContext, outcome: string): Element[] => [
  ...element.querySelectorAll(`:scope > [slot=${outcome}]`),
];

/** The slot is always there, for a page that adds its reward only once its server has verified the run. */
function reward(view: ViewContext, outcome: string): TemplateResult {
  const { html, actions } = view;
  const children = slotted(view, outcome);
  return html`<div class="reward" part="reward" ?hidden=${!children.length}>
    ${children.flatMap((child) => (child instanceof HTMLTemplateElement ? copyOf(child) : []))}
    <slot name=${outcome} @slotchange=${actions.refresh}></slot>
  </div>`;
}

/** The entry already exists and each letter renames it, so no name is lost and none is entered twice. */
function nameField(view: ViewContext, { entry, submission }: Ending): TemplateResult | '' {
  const { html, say, topTen, openPage, device } = view;
  if (submission) return submission.view(device !== 'gamepad', (typed) => topTen.rename(entry, typed));
  const { entries } = topTen;
  const rank = entries.findIndex(({ at }) => at === entry) + 1;
  if (!rank) return '';
  const input = nameInput(html, {
    name: entries[rank - 1].name,
    placeholder: say('yourName'),
    label: say('nameForRank', { rank }),
    onInput: (typed) => topTen.rename(entry, typed),
    onEnter: () => openPage('scores'),
  });
  return html`<label class="name"><b aria-hidden="true">#${rank}</b>${input}</label>`;
}

export function endingScreen(view: ViewContext, ending: Ending): Screen {
  const { html, say, actions } = view;
  const remark = ending.remark();
  const outcome = ending.won ? 'won' : 'over';
  return {
    name: outcome,
    heading: ending.headline(),
    isCrowded: !!(remark || ending.submission || slotted(view, outcome).length),
    body: html`<p class="final">
        ${ending.portrait}
        <b><span class="unseen">${say('score')}</span>${view.letter(ending.score)}</b>
        <span class=${ending.isNewBest ? 'record' : ''}>
          ${ending.isNewBest ? say('newBest') : say('best', { score: ending.best })}
        </span>
      </p>
      ${remark ? html`<p class="news">${remark}</p>` : ''} ${reward(view, outcome)} ${nameField(view, ending)}`,
    buttons: [
      button(view, 'playAgain', ICONS.play, actions.play, 'primary'),
      button(view, 'watchReplay', ICONS.film, actions.watchReplay),
      button(view, 'share', ICONS.share, () => view.openPage('share')),
      // A phone has room for five, and the pause has the help too.
      ...pageButtons(view).slice(0, 2),
      button(view, 'toPoster', ICONS.home, actions.toPoster),
    ],
  };
}
