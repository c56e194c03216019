import { adoptStyles } from '../../dom/adopt-styles.js';
import { menus, scoreTable } from '../../strings/menus/en.js';
import type { Menus, ViewParts } from '../view/model.js';
import { helpPage } from './help-page.js';
import { KeyChooser } from './key-chooser.js';
import { boardPage, ownScoresPage } from './scores-page.js';
import { settingsPage } from './settings-page.js';
import { sharePage } from './share-page.js';
import { menuStyles } from './styles.js';

export function createMenus(parts: ViewParts): Menus {
  const keys = new KeyChooser(parts);
  parts.vocabulary.learn({ ...menus, ...scoreTable });
  adoptStyles(parts.host, menuStyles);
  return {
    screen(page, view, ranking) {
      if (page === 'help') return helpPage(view);
      if (page === 'share') return sharePage(view);
      if (page === 'settings') return settingsPage(view, keys);
      return page === 'highScores' && ranking ? boardPage(view, ranking) : ownScoresPage(view, ranking);
    },
    takeKey: (event) => keys.take(event),
    close: () => keys.cancel(),
  };
}
