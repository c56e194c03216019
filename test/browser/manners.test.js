import '/dist/arcade.js';
import { isFirefox } from '../support/stage-page.js';
import { manners } from './manners/index.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const tags = modules.map(({ declarations }) => declarations[0]).filter(({ events }) => events);

for (const { tagName } of tags) {
  const modes = customElements.get(tagName).game.options?.mode?.choices ?? ['classic'];
  // A game's modes share its cabinet, so the newest is enough to find what a second browser does otherwise.
  for (const mode of isFirefox ? modes.slice(-1) : modes) {
    const name = mode === 'classic' ? tagName : `${tagName}-${mode}`;
    const { player } = await import(`./players/${name}.js`).catch(() => import('./players/any-game.js'));
    manners(tagName, mode, player);
  }
}
