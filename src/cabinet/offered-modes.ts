import type { Host } from '../contract/host.js';
import { modesIn, playableMode } from '../core/modes.js';

/** The words of the attribute `modes`. */
export function listedModes({ setting }: Host): string[] {
  const text = String(setting('modes') ?? '');
  return text.toLowerCase().match(/[\p{L}\d-]+/gu) ?? [];
}

/** The modes that a reader may choose among: the page's own, and those that it lists. A named board leaves no choice. */
export function offeredModes(host: Host): string[] {
  const { modes, setting, element } = host;
  const listed = setting('server') && setting('board') ? [] : listedModes(host);
  const isListed = (mode: string): boolean =>
    mode === element.mode || listed.includes(mode) || listed.includes('all');
  return modesIn(modes.table).filter(
    (mode) => isListed(mode) && playableMode(modes.table, mode, setting) === mode,
  );
}
