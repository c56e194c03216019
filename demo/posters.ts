import type { PosterFile } from '../src/contract/lit.js';
import type { GameTag } from '../src/elements/game-attributes.js';

/** What arcade.js has defined under a tag, if that is a game. */
export const gameOf = (tag: string): GameTag | undefined =>
  (customElements.get(tag) as { game?: GameTag } | undefined)?.game;

export async function posterOf(tag: string, mode: string): Promise<PosterFile | undefined> {
  const game = gameOf(tag);
  return (game?.modes?.[mode] ?? game)?.poster?.();
}
