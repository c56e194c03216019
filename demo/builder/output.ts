import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readFolder } from './addresses.js';
import type { Blueprint } from './blueprint.js';
import type { Context } from './context.js';
import { bindText, textField } from './controls/text-field.js';
import { downloadFolder } from './ways/download.js';
import { type Download, type Hosting, type Way, WAYS } from './ways/ways.js';

let way = WAYS[0];
let copied = '';
let downloadFault = '';

function downloadButton(download: Download, { ranking, changed }: Context): TemplateResult {
  if ('href' in download)
    return html`<a class="button quiet small" href=${download.href} download>${download.label}</a>`;
  const save = async (): Promise<void> => {
    downloadFault = '';
    try {
      await downloadFolder(download.name, await download.files());
    } catch {
      downloadFault =
        'The download needs files from this site, which did not come. Check your connection, reload the page and try again.';
    }
    changed();
  };
  return html`<button type="button" class="button small" ?disabled=${ranking.isPending} @click=${save}>
    ${download.label}
  </button>`;
}

const folderFor = ({ key, usual }: Hosting, { design }: Context): string | undefined =>
  design[key].trim() ? readFolder(design[key]) : usual;

function hostingField(hosting: Hosting, context: Context): TemplateResult {
  const { design, checks, changed } = context;
  const folder = folderFor(hosting, context);
  const isCheckable = !!folder && URL.canParse(folder);
  const checkAgain = (): void => {
    checks.forget();
    changed();
  };
  return textField({
    ...bindText(design, hosting.key, changed),
    label: hosting.label,
    placeholder: hosting.usual,
    kind: 'url',
    finding: checks.ofHosting(folder, hosting.expected),
    success: isCheckable ? 'The game is there.' : undefined,
    checkAgain: isCheckable ? checkAgain : undefined,
  });
}

/** A picture's thousands of characters are clipped on the screen, and whole when copied. */
const clipped = (code: string): unknown[] =>
  code.split(/(?<=;base64,)([\w+/=]{40,})/).map((part, at) => (at % 2 ? html`<span>${part}</span>` : part));

const weightOf = (code: string): string =>
  code.includes(';base64,') ? `It holds your pictures, and weighs ${Math.ceil(code.length / 1000)} kB.` : '';

function snippet(code: string, { changed }: Context): TemplateResult {
  async function copy(): Promise<void> {
    getSelection()?.selectAllChildren(document.getElementById('snippet') as Element);
    try {
      await navigator.clipboard.writeText(code);
      copied = code;
    } catch {
      if (document.execCommand('copy')) copied = code;
    }
    changed();
  }
  return html`<pre id="snippet" class="code" tabindex="0" translate="no">${clipped(code)}</pre>
    <div class="copy">
      <button type="button" class="button" aria-live="polite" @click=${copy}>
        ${copied === code ? 'Copied' : 'Copy'}
      </button>
      <p>${way.advice} ${weightOf(code)}</p>
    </div>`;
}

function choose(chosen: Way, { changed }: Context): void {
  way = chosen;
  downloadFault = '';
  changed();
  document.querySelector<HTMLElement>('[name=way]:checked')?.focus();
}

/** Where the code is not all that was asked for. */
function warnings(blueprint: Blueprint, context: Context): unknown[] {
  const { ofServer, ofBoard } = context.ranking;
  const fault = ofServer?.fault ?? ofBoard?.fault;
  const shortfall = way.shortfall?.(blueprint);
  return [
    fault && html`<p class="fault">The preview and the code leave out your score server. ${fault}</p>`,
    shortfall &&
      html`<p class="fault">
        ${shortfall.text}
        <button type="button" class="link" @click=${() => choose(shortfall.instead, context)}>
          Use ${shortfall.instead.label}
        </button>
      </p>`,
    downloadFault && html`<p class="fault">${downloadFault}</p>`,
  ];
}

function code(blueprint: Blueprint, context: Context, hosting?: Hosting): TemplateResult {
  const folder = hosting ? folderFor(hosting, context) : '';
  if (context.ranking.isPending)
    return html`<p class="code waiting">The code follows once the score server has answered.</p>`;
  if (folder === undefined)
    return html`<p class="code waiting">The code follows once the address is right.</p>`;
  return snippet(way.code(blueprint, folder), context);
}

export function output(blueprint: Blueprint, context: Context): TemplateResult {
  const hosting = way.hosting?.(blueprint.game.tag);
  const radio = (each: Way): TemplateResult =>
    html`<label
      ><input
        type="radio"
        name="way"
        .checked=${live(each === way)}
        @change=${() => choose(each, context)}
      />${each.label}</label
    >`;
  return html`<h2>Put it on your site</h2>
    <div class="ways" role="radiogroup" aria-label="Kind of code">${WAYS.map(radio)}</div>
    <div class="guide">
      <p class="hint">${way.summary}</p>
      <ol>
        ${way.steps(blueprint).map(
          ({ text, download }) =>
            html`<li>
              <p>${text}</p>
              ${download && downloadButton(download, context)}
            </li>`,
        )}
        ${hosting && html`<li>${hostingField(hosting, context)}</li>`}
      </ol>
    </div>
    <div class="result">
      <div class="verdict" id="warnings" aria-live="polite">${warnings(blueprint, context)}</div>
      ${code(blueprint, context, hosting)}
    </div>`;
}
