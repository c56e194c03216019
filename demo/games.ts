import { html as markup } from 'hono/html';
import { type CatalogueEntry, GAMES } from '../src/catalogue.ts';
import { standardBoard } from '../src/core/boards.ts';
import { modesIn, titleIn } from '../src/core/modes.ts';
import { variantsOf } from './variants.ts';

function machine(game: CatalogueEntry): unknown {
  const { tag, title } = game;
  const [{ mode }, ...others] = variantsOf(game);
  return markup`<article class="machine">
    <${tag} ${others.length ? markup`mode="${mode}" modes="all"` : ''} demo></${tag}>
    <h3>${titleIn(title, mode)}</h3>
    <p class="tagline"></p>
    <a href="builder.html?game=${tag}" aria-label="Embed ${title}">Embed</a>
  </article>`;
}

const boardOptions = ({ tag, title, options = {} }: CatalogueEntry): unknown[] =>
  modesIn(options).map(
    (mode) => markup`<option value="${standardBoard(tag, mode)}">${titleIn(title, mode)}</option>`,
  );

/** Fills a page's lists of games from the catalogue. */
export function withGames(page: string): string {
  const others = GAMES.filter(({ tag }) => !page.includes(`<${tag} `));
  return page
    .replace('<!-- The other games -->', () => others.map(machine).join(''))
    .replace('<!-- Every board -->', () => GAMES.flatMap(boardOptions).join(''));
}
