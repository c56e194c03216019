import '/dist/arcade.js';
import { manners } from './manners/index.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const tags = modules.map(({ declarations }) => declarations[0]).filter(({ events }) => events);

for (const { tagName } of tags) {
  for (const mode of customElements.get(tagName).game.options?.mode?.choices ?? ['classic']) {
    const name = mode === 'classic' ? tagName : `${tagName}-${mode}`;
    const { player } = await import(`./players/${name}.js`).catch(() => import('./players/any-game.js'));
    manners(tagName, mode, player);
  }
}
