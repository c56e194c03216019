import type { TemplateResult } from 'lit';
import { button, ICONS } from './buttons.js';
import type { Screen, ViewContext } from './model.js';

/** Its text may need scrolling, which a keyboard can do only once it has the focus. */
export function page(view: ViewContext, name: string, heading: string, content: TemplateResult): Screen {
  const { html, openPage } = view;
  return {
    name,
    heading,
    body: html`<div class="page" role="group" tabindex="0" aria-label=${heading}>${content}</div>`,
    buttons: [button(view, 'back', ICONS.back, () => openPage(null), 'primary')],
  };
}
