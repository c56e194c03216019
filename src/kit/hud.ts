import type { TemplateResult } from 'lit';
import type { Kit } from '../contract/cartridge.js';
import type { Figures } from '../core/rules.js';
import { times } from '../core/times.js';

const MOST_ICONS = 3;

/** A row of icons while they fit on a phone, and then one icon and a number. */
export function livesReadout({ html, say }: Kit, count: number, icon: TemplateResult): TemplateResult {
  const icons = times(count > MOST_ICONS ? 1 : count, () => icon);
  return html`<span role="img" aria-label=${say('lives', { count })}
    >${icons}${count > MOST_ICONS ? `×${count}` : ''}</span
  >`;
}

export function goalReadout({ html, say }: Kit, goal: number): TemplateResult {
  return html`<span class="goal" role="img" aria-label=${say('goal', { goal })}>/ ${goal}</span>`;
}

/** Each figure by the word of its name, such as "Lives: {count}", or else by the name itself. */
export function figuresReadout({ html, say }: Kit, figures: Figures): TemplateResult[] {
  return Object.entries(figures).flatMap(([name, count]) => {
    if (typeof count !== 'number') return [];
    const text = say(name, { count, [name]: count });
    return html`<span>${text === name ? `${name} ${count}` : text}</span>`;
  });
}
