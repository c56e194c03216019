import type { TemplateResult } from 'lit';
import { COPY_ICON, copyTextOf } from '../../../dom/copy.js';
import { windowOf } from '../../../dom/window-of.js';
import { linkTo } from '../../challenge-link.js';
import { LATER_ICONS } from '../../ending-view/icons.js';
import type { Ending } from '../../ending.js';
import { button, ICONS } from '../../view/buttons.js';
import type { RunContext, Screen } from '../../view/model.js';
import { dailyResult, type Keepsake, keepsakeOf } from './keepsake.js';

const SAVE_ICON = 'M12 4v11M8 11.5l4 4 4-4M5 20h14';
/** A download may still be reading its address for a while after the click. */
const DOWNLOAD_MS = 60_000;

type Field = HTMLInputElement | HTMLTextAreaElement;

const selectAll = ({ target }: Event): void => (target as Field).select();

/** The text is on show too, since a frame or an insecure page may have neither a clipboard nor a share sheet. */
async function copy({ host, say }: RunContext, part: string): Promise<void> {
  const field = host.root.querySelector<Field>(`[part=${part}]`);
  const copied = field && (await copyTextOf(field));
  host.root.querySelector('.copied')?.replaceChildren(say(copied ? 'copied' : 'copyByHand'));
}

function send({ host }: RunContext, data: ShareData, instead: () => unknown): void {
  const { navigator } = windowOf(host.element);
  navigator.share(data).catch(({ name }: Error) => name === 'AbortError' || instead());
}

function save({ host }: RunContext, file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(host.element.ownerDocument.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Its room is kept while it is made, so that no button moves under a finger. */
function picture(view: RunContext, { card, file, hasFailed }: Keepsake, text: string): TemplateResult | '' {
  if (hasFailed) return '';
  const { html, say, host } = view;
  const data = { files: file ? [file] : [], text };
  const saveIt = (): unknown => file && save(view, file);
  const sendIt = (): unknown => file && send(view, data, saveIt);
  const trial = { files: [new File([], 'picture.png', { type: 'image/png' })] };
  const canSend = windowOf(host.element).navigator.canShare?.(trial);
  return html`<div class="keepsake">
    <div class="card" part="picture" role="img" aria-label=${say('bestMoment')}>${card}</div>
    <div class="row">
      ${button(view, 'savePicture', SAVE_ICON, saveIt)}
      ${canSend ? button(view, 'sendPicture', LATER_ICONS.share, sendIt) : ''}
    </div>
  </div>`;
}

/** A daily game leads with its result, and any other with its challenge link. */
export function sharePage(view: RunContext, ending: Ending): Screen {
  const { html, say, session, host, closePage } = view;
  const keepsake = keepsakeOf(view, ending);
  const url = linkTo(host, ending.replay);
  const boast = say('shareText', { score: session.run.state.score, title: say('title') });
  const result = ending.daily && dailyResult(view, ending, keepsake);
  const [copyLink, copyResult] = ['link', 'result'].map((part) => () => copy(view, part));
  const sendButton = result
    ? button(view, 'sendResult', LATER_ICONS.share, () => send(view, { text: result }, copyResult))
    : button(view, 'sendLink', LATER_ICONS.share, () => send(view, { text: boast, url }, copyLink));
  const resultField = html`<textarea
    part="result"
    readonly
    rows="3"
    wrap="off"
    dir="auto"
    aria-label=${say('shareDaily')}
    .value=${result}
    @focus=${selectAll}
  ></textarea>`;
  return {
    name: `share ${result ? 'daily' : ''}`,
    heading: say(result ? 'shareDaily' : 'shareHeading'),
    body: html`<div class="shared">
      ${picture(view, keepsake, result ?? `${boast} ${url}`)}
      <div class="words">
        ${result ? resultField : ''}
        ${host.setting('rankedOnly') ? '' : html`<p class="news">${say('shareHelp')}</p>`}
        <div class="row">
          <input
            class="link"
            part="link"
            readonly
            dir="ltr"
            aria-label=${say('shareHeading')}
            .value=${url}
            @focus=${selectAll}
          />
          ${result ? button(view, 'copyLink', COPY_ICON, copyLink, 'tool') : ''}
        </div>
        <p class="news copied" aria-live="polite"></p>
      </div>
    </div>`,
    buttons: [
      result
        ? button(view, 'copyResult', COPY_ICON, copyResult, 'primary')
        : button(view, 'copyLink', COPY_ICON, copyLink, 'primary'),
      ...('share' in windowOf(host.element).navigator ? [sendButton] : []),
      button(view, 'back', ICONS.back, closePage),
    ],
  };
}
