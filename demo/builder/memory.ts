import type { GameFacts } from '../../src/core/rules.js';
import { OWN_FILES } from './catalogue.js';
import { type Design, hasGoal } from './design.js';

/** It had no `version`, the server among its attributes, and one text for the ending. */
type FirstDesign = Pick<Design, 'tag' | 'attributes' | 'theme' | 'reward' | 'files'>;

/** In the history's entry, so that a reload or the Back button loses nothing, and nothing is stored. */
export function remember(design: Design): void {
  try {
    history.replaceState(design, '', `?game=${design.tag}`);
  } catch {
    // Safari allows only so many a minute, which dragging a colour can pass.
  }
}

function upgraded(first: FirstDesign, game: GameFacts): Partial<Design> {
  const { server = '', ...attributes } = first.attributes;
  const wasForAWin = hasGoal(attributes, game) || attributes.players === 2;
  return {
    attributes,
    theme: first.theme,
    [wasForAWin ? 'reward' : 'message']: first.reward,
    server: String(server),
    files: first.files === OWN_FILES ? '' : first.files,
  };
}

export function recall(game: GameFacts): Partial<Design> {
  const kept = history.state as Design | FirstDesign | null;
  if (kept?.tag !== game.tag) return {};
  return 'version' in kept ? kept : upgraded(kept, game);
}
