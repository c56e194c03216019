import { html as markup } from 'hono/html';
import { type CatalogueEntry, GAMES } from '../src/catalogue.ts';

const machine = ({ tag, title }: CatalogueEntry): unknown =>
  markup`<article class="machine">
    <${tag} demo></${tag}>
    <h3>${title}</h3>
    <a href="builder.html?game=${tag}" aria-label="Embed ${title}">Embed</a>
  </article>`;

const option = ({ tag, title }: CatalogueEntry): unknown => markup`<option value="${tag}">${title}</option>`;

/** Fills a page's lists of games from the catalogue. */
export function withGames(page: string): string {
  const others = GAMES.filter(({ tag }) => !page.includes(`<${tag} demo>`));
  return page
    .replace('<!-- The other games -->', () => others.map(machine).join(''))
    .replace('<!-- Every board -->', () => GAMES.map(option).join(''));
}
