import type { Soundtrack } from '../../../contract/cartridge.js';
import type { ItemKind, SerpentCue, SerpentState } from '../rules/state.js';
import { TOP_SPEED_SCORE } from '../rules/step.js';
import type { Sound, Voice } from '../../../contract/sound.js';
import { withEnding } from '../../../kit/endings.js';
import { stepsToWall } from './hints.js';
import { DANGER, LOSS, PLAY, WIN } from './music.js';
import { chime, HURT, RUMBLE, SWISH, THUD, TURN } from './voices.js';

const ALARM_STEPS = 5;
const ALARM: Voice[] = [{ wave: 'square', hz: 880, toHz: 660, gain: 0.06, seconds: 0.2, vibrato: [14, 200] }];

const MEALS: Record<ItemKind, Voice[]> = {
  heart: chime(659, 880),
  gemstone: chime(880, 1175, 1319),
  sun: chime(659, 880, 1047, 1319, 1760),
};

const EFFECTS: Record<Exclude<SerpentCue['type'], 'ate'>, Voice[]> = {
  turned: TURN,
  swapped: SWISH,
  refused: THUD,
  warned: [{ wave: 'brown', hz: 180, toHz: 420, gain: 0.45, seconds: 0.1, attack: 0.2 }],
  rose: THUD,
  cancelled: [{ wave: 'sine', hz: 520, toHz: 780, gain: 0.1, seconds: 0.1 }],
  struck: [...HURT, { wave: 'sine', hz: 2600, toHz: 2100, gain: 0.1, seconds: 0.3 }],
  bit: HURT,
  crashed: [...HURT, ...RUMBLE],
  won: [{ wave: 'white', hz: 500, toHz: 7000, filter: 'bandpass', gain: 0.12, seconds: 1.2, attack: 0.6 }],
};

export function soundtrack(state: SerpentState, sound: Sound): Soundtrack<SerpentState> {
  const startingLives = state.lives;
  const inDanger = (): boolean => (state.lives === 1 && startingLives > 1) || state.score >= TOP_SPEED_SCORE;
  let wasNearWall = false;
  function play(): void {
    const steps = stepsToWall(state);
    const isNearWall = steps > 0 && steps <= ALARM_STEPS;
    if (isNearWall && !wasNearWall) sound.play(ALARM);
    wasNearWall = isNearWall;
    sound.music(inDanger() ? DANGER : PLAY);
  }
  return {
    cue: (cue) => sound.play(cue.type === 'ate' ? MEALS[cue.kind] : EFFECTS[cue.type]),
    frame: withEnding(state, sound, { won: WIN, over: LOSS }, play),
  };
}
