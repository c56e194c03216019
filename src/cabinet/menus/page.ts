import type { TemplateResult } from 'lit';
import { button, ICONS } from '../view/buttons.js';
import type { Screen, ViewContext } from '../view/model.js';

/** Its text may need scrolling, which a keyboard can do only once it has the focus. */
export function page(view: ViewContext, name: string, heading: string, content: TemplateResult): Screen {
  const { html, closePage } = view;
  return {
    name: `menu ${name}`,
    heading,
    body: html`<div class="page" role="group" tabindex="0" aria-label=${heading}>${content}</div>`,
    buttons: [button(view, 'back', ICONS.back, closePage, 'primary')],
  };
}
