import '/dist/arcade.js';
import { closePages, isFirefox, openPage } from '../support/stage-page.js';
import { playInTurn } from './manners/footprint.js';
import { manners } from './manners/index.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const tags = modules.map(({ declarations }) => declarations[0]).filter(({ events }) => events);

const modesOf = (tag) => customElements.get(tag).game.options?.mode?.choices ?? ['classic'];

for (const { tagName } of tags) {
  const modes = modesOf(tagName);
  // A game's modes share its cabinet, so the newest is enough to find what a second browser does otherwise.
  for (const mode of isFirefox ? modes.slice(-1) : modes) {
    const name = mode === 'classic' ? tagName : `${tagName}-${mode}`;
    const { player } = await import(`./players/${name}.js`).catch(() => import('./players/any-game.js'));
    manners(tagName, mode, player);
  }
}

describe('a page full of games', () => {
  afterEach(closePages);

  it('plays forty in turn, of every game and mode', async () => {
    const all = tags.flatMap(({ tagName: tag }) =>
      modesOf(tag).map((mode) => `<${tag} mode="${mode}"></${tag}>`),
    );
    const body = Array.from({ length: 40 }, (_, at) => all[at % all.length]).join('');
    await playInTurn(await openPage(tags[0].tagName, '', { body }));
  });
});
