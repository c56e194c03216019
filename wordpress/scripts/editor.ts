import { GameBlock } from './editor/game-block.js';
import { ScoresBlock } from './editor/scores-block.js';
import { type BlockAttributes, newAttributes } from './editor/settings.js';
import { __ } from './i18n.js';

const { games } = arcadeElementsEditor;

/** WordPress stores no attribute that is at its default, so a new block gets its version and game from a variation. */
function register(
  name: string,
  edit: wp.Component<wp.EditProps<BlockAttributes>>,
  inInserter: { title: string; keywords?: string[] },
): void {
  const attributes = newAttributes({ game: games[0].tag });
  wp.blocks.registerBlockType(name, {
    edit,
    save: () => null,
    variations: [{ name: 'new', isDefault: true, attributes, ...inInserter }],
  });
}

register('arcade-elements/game', GameBlock, {
  title: __('Arcade game', 'arcade-elements'),
  keywords: games.map(({ help }) => help),
});
register('arcade-elements/scores', ScoresBlock, { title: __('Arcade scores', 'arcade-elements') });
