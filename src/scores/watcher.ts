// A contest's poster and the server's client load apart, in either order, so they meet on their element.
import type { BoardWatcher } from '../contract/ranking.js';

const WATCHER = Symbol.for('arcade-elements:watcher');

export const watcherOf = (element: Element): BoardWatcher | undefined =>
  (element as { [WATCHER]?: BoardWatcher })[WATCHER];

export function setWatcher(element: Element, watcher: BoardWatcher): void {
  Object.assign(element, { [WATCHER]: watcher });
}
