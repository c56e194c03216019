// Never run. All of it compiled against the first release.
import type { GameElement, GameEventMap } from 'arcade-elements';
import { BombDescent, SerpentGame } from 'arcade-elements/react';
import type {} from 'arcade-elements/react';
import { verify } from 'arcade-elements/rules';

declare const words: Record<string, string>;
declare const key: string;
const serpent = new SerpentGame();
const miner = new BombDescent();
const games: GameElement[] = [serpent, miner];
const forBoth = { swapEnds: 'Flip', jump: 'Hop' };
const onAnyOver = ({ detail }: GameEventMap['game-over']) => detail.options[key];

serpent.strings = words;
serpent.strings = forBoth;
serpent.strings = { ...serpent.strings, [key]: 'Go' };
serpent.strings = null;
miner.strings = { versus: 'Two players' };
games[0].strings = { [key]: serpent.strings?.[key] ?? '', anything: 'Go' };
export const play: string = new SerpentGame().strings!.play;

serpent.addEventListener('game-over', ({ detail: { replay, options } }) => {
  const copy: Record<string, number | string | boolean | null> = { ...options };
  return [copy, options['x'], options[key], options.goal as number, verify(replay, { options })];
});
for (const game of [serpent, miner]) {
  game.strings = words;
  game.addEventListener('game-over', onAnyOver);
  game.addEventListener('game-score', ({ detail }) => detail.delta);
  game.addEventListener('click', function (event) {
    return [this.id, event.clientX];
  });
  game.addEventListener(key, { handleEvent() {} });
  game.removeEventListener('game-over', onAnyOver);
}

export class Counted extends SerpentGame {
  override addEventListener(type: string, listener: EventListenerOrEventListenerObject) {
    super.addEventListener(type, listener);
  }
}

<serpent-game ref={{ current: serpent }} strings={words} ongame-over={onAnyOver} />;
<space-probe rockCollisions={key === ''} player-name="Ada" />;
