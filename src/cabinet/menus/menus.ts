import { adoptStyles } from '../../dom/adopt-styles.js';
import { Leaders } from '../../scores/leaders.js';
import { refusals } from '../../strings/en.js';
import { contest, entryForm, menus, scoreTable, sharing } from '../../strings/menus/en.js';
import { entryStyles } from '../ending-view/entry-styles.js';
import { prizeStyles } from '../prize.js';
import type { Menus, ViewParts } from '../view/model.js';
import { helpPage } from './help-page.js';
import { KeyChooser } from './key-chooser.js';
import { boardPage, ownScoresPage } from './scores-page.js';
import { settingsPage } from './settings-page.js';
import { sharePage } from './sharing/share-page.js';
import { shareStyles } from './sharing/styles.js';
import { menuStyles } from './styles.js';

export function createMenus(parts: ViewParts): Menus {
  const keys = new KeyChooser(parts);
  const leaders = new Leaders(parts.host);
  parts.vocabulary.learn({ ...entryForm, ...refusals, ...contest, ...menus, ...scoreTable, ...sharing });
  for (const styles of [entryStyles, prizeStyles, menuStyles, shareStyles]) adoptStyles(parts.host, styles);
  return {
    screen(page, view, ranking) {
      if (page === 'help') return helpPage(view);
      const { session, ending } = view;
      if (page === 'share' && session && ending) return sharePage({ ...view, session }, ending);
      if (page === 'settings') return settingsPage(view, keys);
      const top = ranking && leaders.top(ranking);
      return page === 'highScores' && top ? boardPage(view, ranking, top) : ownScoresPage(view, top);
    },
    takeKey: (event) => keys.take(event),
    close() {
      keys.cancel();
      leaders.expire();
    },
  };
}
