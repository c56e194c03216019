import { closePages, inMode } from '../../support/stage-page.js';
import { attentionManners } from './attention.js';
import { fairnessManners } from './fairness.js';
import { footprintManners } from './footprint.js';
import { hardshipManners } from './hardship.js';
import { readerManners } from './reader.js';

/**
 * The manners of docs/manners.md, for one mode of one tag. `player` has `key`, one that the game uses and that would scroll
 * a page, and `score(page)`, which plays until there are points. With `winAt`, those attributes make that a win.
 */
export function manners(tag, mode, player) {
  describe(`<${tag}> is a good guest in ${mode}`, () => {
    inMode(tag, mode);
    afterEach(closePages);
    for (const group of [attentionManners, footprintManners, hardshipManners, fairnessManners, readerManners])
      group(tag, player, mode);
  });
}
