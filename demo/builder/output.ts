import { html, type TemplateResult } from 'lit';
import { ANY_TEXT } from '../../src/elements/settings.js';
import type { Design } from './design.js';
import { control } from './fields.js';
import { WAYS } from './snippets.js';

export const OWN_FILES = new URL('arcade/', location.href).href;

let way = WAYS[0];
let copied = '';

/** The folder, also from the address of arcade.js itself, or one without its https://. */
function folderFrom(typed: string): string {
  const address =
    /^[\w-]+(\.[\w-]+)+\//.test(typed) || /^[\w-]+(\.[\w-]+)+$/.test(typed) ? `https://${typed}` : typed;
  return address.replace(/\/?(arcade(\.min)?\.js)?$/, '/');
}

export function output(design: Design, changed: () => void): TemplateResult {
  const code = way.code(design);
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
  const choose = (chosen: typeof way) => (): void => {
    way = chosen;
    changed();
  };
  const change = (typed: unknown): void => {
    design.files = typed ? folderFrom(String(typed)) : OWN_FILES;
    changed();
  };
  const help = /^\w+:\/\/(localhost|127\.)/.test(design.files)
    ? 'This address works only on your own computer. Before you publish, host the files and give their address here.'
    : 'The folder that holds arcade.js.';
  return html`<h2>Copy the code</h2>
    <div class="ways" role="radiogroup" aria-label="Kind of code">
      ${WAYS.map((each) => html`<label><input type="radio" name="way" .checked=${each === way} @change=${choose(each)} />${each.label}</label>`)}
    </div>
    <pre id="snippet" class="code" tabindex="0">${code}</pre>
    <p class="fault" aria-live="polite">${way.warning?.(design) || ''}</p>
    <div class="copy">
      <button type="button" class="button" aria-live="polite" @click=${copy}>
        ${copied === code ? 'Copied' : 'Copy'}
      </button>
      <p>${way.advice}</p>
    </div>
    ${control({ name: 'files', label: 'Where the files are', help, placeholder: OWN_FILES, value: design.files === OWN_FILES ? undefined : design.files, change }, ANY_TEXT)}
    <p class="hosting">
      To host them yourself, <a href="arcade.zip" download>download the files</a>, unzip them, and upload the
      arcade folder to your site. Its address is then like https://example.com/arcade/.
    </p>`;
}
