import type { TemplateResult } from 'lit';
import type { ViewContext } from '../view/model.js';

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

const slotted = ({ host: { element } }: ViewContext, outcome: string): Element[] => [
  ...element.querySelectorAll(`:scope > [slot=${outcome}]`),
];

/**
 * The slot is always there, for a page that adds its reward only once its server has verified the run. A long reward
 * scrolls, which a keyboard can make it do only once it has the focus.
 */
export function reward(view: ViewContext, outcome: string): TemplateResult {
  const { html, actions } = view;
  const children = slotted(view, outcome);
  return html`<div class="reward" part="reward" tabindex="0" ?hidden=${!children.length}>
    ${children.flatMap((child) => (child.matches('template') ? copyOf(child as HTMLTemplateElement) : []))}
    <slot name=${outcome} @slotchange=${actions.refresh}></slot>
  </div>`;
}
