import { CLASSIC, modeName, modesIn } from '../src/core/modes.js';
import type { GameFacts } from '../src/core/rules.js';

/** A way to play a game. */
export interface Variant {
  id: string;
  name: string;
  mode: string;
  /** What a tag needs for it. */
  attributes: Record<string, string | number>;
}

/** The newest mode leads. Classic follows, and then two players where the game has them. */
export function variantsOf({ options = {} }: GameFacts): Variant[] {
  const modes = modesIn(options).map((mode): Variant => ({
    id: mode,
    name: modeName(mode),
    mode,
    attributes: mode === CLASSIC ? {} : { mode },
  }));
  const pair = { id: 'two-players', name: 'Two players', mode: CLASSIC, attributes: { players: 2 } };
  return [...modes.reverse(), ...(options.players ? [pair] : [])];
}
