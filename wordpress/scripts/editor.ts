import { GameBlock } from './editor/game-block.js';
import { ScoresBlock } from './editor/scores-block.js';
import { GAME_BLOCK, newAttributes, SCORES_BLOCK } from './editor/settings.js';
import { __ } from './i18n.js';

const { games } = arcadeElementsEditor;

// WordPress stores no attribute that is at its default, so a new block gets its version and game from a variation.
wp.blocks.registerBlockType(GAME_BLOCK, {
  edit: GameBlock,
  save: () => null,
  variations: [
    {
      name: 'any',
      title: __('Arcade game', 'arcade-elements'),
      isDefault: true,
      attributes: newAttributes({ game: games[0].tag }),
    },
    ...games.map(({ tag, title, help }) => ({
      name: tag,
      title,
      description: help,
      keywords: [help],
      attributes: newAttributes({ game: tag }),
    })),
  ],
});

wp.blocks.registerBlockType(SCORES_BLOCK, { edit: ScoresBlock, save: () => null });
