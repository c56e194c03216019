// Never run. Each line must compile, or fail to where it says so.
import type { GameEventMap, GameStrings, SweetsMatch } from 'arcade-elements';
import { SerpentGame as SerpentElement } from 'arcade-elements/react';
import { ArcadeScores, BombDescent, SerpentGame, SpaceProbe } from 'arcade-elements/react/components';

<SerpentGame goal={5} pace="relaxed" strings={{ play: 'Go', swapEnds: 'Flip', jaguarSun: 'Cats' }} />;
<SerpentGame onGameOver={({ detail }) => detail.options.goal.toFixed() + detail.replay} />;
<SerpentGame ref={(game) => void game?.snapshot()?.body} />;
<BombDescent onGameStatus={({ detail }) => detail.chain?.toFixed()} />;
<ArcadeScores limit={3} strings={{ today: 'Now', swapEnds: 'Flip' }} />;
// @ts-expect-error
<SerpentGame pace="fast" />;
// @ts-expect-error
<SerpentGame score={3} />;
// @ts-expect-error
<SpaceProbe goal={1} />;
// @ts-expect-error
<SpaceProbe strings={{ swapEnds: 'Flip' }} />;
// @ts-expect-error
<SpaceProbe onGameStart={({ detail }) => detail.options.assist.toFixed()} />;
// @ts-expect-error
<ArcadeScores onGameOver={() => {}} />;

<space-probe rockCollisions={false} rock-collisions="off" />;
<space-probe rock-collisions ongame-over={({ detail }) => detail.options.particles.toUpperCase()} />;
// @ts-expect-error
<space-probe rock-collisions={false} />;
// @ts-expect-error
<space-probe strings={{ paly: 'Go' }} />;

declare const serpent: SerpentElement;
declare const sweets: SweetsMatch;
const onOver = ({ detail }: GameEventMap<'serpent-game'>['game-over']) => detail.options.goal.toFixed();
serpent.addEventListener('game-over', onOver);
serpent.removeEventListener('game-over', onOver);
serpent.strings = { title: 'Snake', eclipse: 'Night' } satisfies GameStrings<'serpent-game'>;
// @ts-expect-error
serpent.strings = { paly: 'Go' };
// @ts-expect-error
sweets.strings = { swapEnds: 'Flip' };
// @ts-expect-error Without a limit on moves it is null.
sweets.addEventListener('game-start', ({ detail }) => detail.options.moves.toFixed());
// @ts-expect-error A classic run has no mode.
sweets.addEventListener('game-start', ({ detail }) => detail.options.mode.length);
