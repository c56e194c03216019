import { manners } from './manners/index.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const tags = modules.map(({ declarations }) => declarations[0]).filter(({ events }) => events);

for (const { tagName } of tags) {
  const { player } = await import(`./players/${tagName}.js`).catch(() => import('./players/any-game.js'));
  manners(tagName, player);
}
