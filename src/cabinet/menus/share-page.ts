import { windowOf } from '../../dom/window-of.js';
import { linkTo } from '../challenge-link.js';
import { button, ICONS } from '../view/buttons.js';
import type { Screen, ViewContext } from '../view/model.js';

/** The link is on show too, since a frame or an insecure page may have neither a clipboard nor a share sheet. */
export function sharePage(view: ViewContext): Screen {
  const { html, say, ending, session, host, closePage } = view;
  const { navigator, document } = windowOf(host.element);
  const url = linkTo(host, ending?.replay ?? '');
  const text = say('shareText', { score: session?.run.state.score ?? 0, title: say('title') });
  const find = (selector: string): HTMLInputElement | null => host.root.querySelector(selector);
  async function copy(): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      find('.link')?.select();
      copied = document.execCommand('copy');
    }
    find('.copied')?.replaceChildren(say(copied ? 'copied' : 'copyByHand'));
  }
  const sendOn = (): unknown =>
    navigator.share({ text, url }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));
  return {
    name: 'share',
    heading: say('shareHeading'),
    body: html`<p class="news">${say('shareHelp')}</p>
      <div class="entry">
        <input
          class="link"
          part="link"
          readonly
          dir="ltr"
          aria-label=${say('shareHeading')}
          .value=${url}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        <p class="news copied" aria-live="polite"></p>
      </div>`,
    buttons: [
      button(view, 'copyLink', ICONS.link, copy, 'primary'),
      ...('share' in navigator ? [button(view, 'sendLink', ICONS.share, sendOn)] : []),
      button(view, 'back', ICONS.back, closePage),
    ],
  };
}
