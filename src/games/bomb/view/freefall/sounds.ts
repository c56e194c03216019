import type { Soundtrack } from '../../../../contract/cartridge.js';
import type { Sound, Voice } from '../../../../contract/sound.js';
import { withEnding } from '../../../../kit/endings.js';
import { BLAZE_CHAIN } from '../../rules/freefall/blast.js';
import { LEASH } from '../../rules/freefall/hazards.js';
import { layerAt } from '../../rules/freefall/rock.js';
import type { FreefallCue, FreefallState } from '../../rules/freefall/state.js';
import { blip, boom, DIGGING, fanfare, JINGLES, THUD } from '../tunes.js';

const PENTATONIC = [0, 3, 5, 7, 10];
const GRINDING = { wave: 'sawtooth', hz: 62, gain: 0.13, vibrato: [23, 300] } as const;
/** The tune joins its bass and drums only while the miner is ablaze. */
const BACKING = [DIGGING[0], DIGGING[2]];

/** The notes of the music's key, upward from its D. */
const noteHz = (step: number): number => 294 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);

function voicesFor(cue: FreefallCue, { chain }: FreefallState, gemsInARow: number): Voice[] {
  switch (cue.type) {
    case 'blast':
      return boom(cue.cause === 'spike' || cue.cause === 'burnout' ? 0.9 : 0.5);
    case 'stomp': {
      const hz = noteHz((chain - 1) % BLAZE_CHAIN);
      return [THUD, blip(hz, hz, 0.16, 0.11), ...(chain % BLAZE_CHAIN ? [] : fanfare())];
    }
    case 'gem':
      return [{ wave: 'sine', hz: noteHz(8 + Math.min(8, gemsInARow)), gain: 0.08, seconds: 0.14 }];
    case 'bore':
      return [{ wave: 'brown', hz: 900, gain: 0.12, seconds: 0.05 }];
    case 'cracked':
    case 'shattered':
    case 'spouted':
      return [{ wave: 'white', hz: 1800, filter: 'bandpass', gain: 0.4, seconds: 0.45 }];
    case 'spare':
      return [{ wave: 'sine', hz: 1500, toHz: 700, gain: 0.06, seconds: 0.4 }];
    case 'jumped':
    case 'bounced':
      return [blip(260, 620, 0.13, 0.08)];
    case 'dived':
    case 'slain':
      return [blip(900, 200, 0.14, 0.06)];
    case 'landed':
      return cue.lostChain > 2 ? [THUD, blip(330, 110, 0.3, 0.09)] : [THUD];
    case 'hurt':
      return [blip(900, 70, 0.45, 0.16)];
    case 'relic':
      return fanfare();
  }
}

export function soundtrack(state: FreefallState, sound: Sound): Soundtrack<FreefallState> {
  let gemsInARow = 0;
  let gemTick = 0;
  return {
    cue(cue) {
      if (cue.type === 'gem') {
        if (state.tick - gemTick < 3) return;
        gemsInARow = state.tick - gemTick < 25 ? gemsInARow + 1 : 0;
        gemTick = state.tick;
      }
      sound.play(voicesFor(cue, state, gemsInARow));
    },
    frame: withEnding(state, sound, JINGLES, () => {
      const parts = state.chain < BLAZE_CHAIN ? BACKING : DIGGING;
      sound.music({ parts, stepSeconds: 0.135 - 0.005 * layerAt(state.view.y) });
      sound.loop(GRINDING, Math.max(0, 1 - (state.miner.y - state.grinder.y) / (LEASH - 20)));
    }),
  };
}
