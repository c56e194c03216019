import type { Kit } from '../../../contract/cartridge.js';
import { cssColour } from '../../../core/css-colour.js';
import { clamp } from '../../../kit/motion.js';
import { WIDTH } from '../rules/ground.js';
import { type BombState, winnerOf } from '../rules/state.js';
import { label } from './art/pixels.js';
import { MARKER, PLAYER_TINTS } from './art/sprites.js';
import { LAYER } from './layers.js';
import type { StageSet } from './set.js';

/** For this long a name tag has its player's keys too. */
const KEYS_TICKS = 480;
/** A player this near the view's top is warned. */
const WARNING_ROWS = 34;
const TYPE_SIZE = 5.5;

const KEYS = ['{ArrowLeft}{ArrowUp}{ArrowRight}', '{KeyA}{KeyW}{KeyD}'];

/** In a game for two: who is who, and who is about to be left behind. */
export function addNameTag({ k, run, shaft, placeOf }: StageSet, index: number): void {
  const { state } = run;
  const player = state.players[index];
  const colour = cssColour(PLAYER_TINTS[index]);
  const number = label(String(index + 1), TYPE_SIZE, colour);
  const withKeys = label(`${index + 1} ${run.say(KEYS[index])}`, TYPE_SIZE, colour);
  const warning = label(run.say('keepUp', { player: index + 1 }), TYPE_SIZE, colour);
  const red = k.Color.fromHex(0xff4a3a);

  k.add([k.z(LAYER.labels)]).onDraw(() => {
    const { x, y } = placeOf(player);
    const showsKeys = run.device === 'keyboard' && (state.tick < KEYS_TICKS || state.outcome);
    const danger = state.view > 1 && !state.outcome ? clamp((WARNING_ROWS - (y - shaft.top)) / 10) : 0;
    const margin = showsKeys ? 16 : 3;
    const pos = k.vec2(clamp(x, margin, WIDTH - margin), Math.max(shaft.top + 5, y - 11));
    k.drawPainted(showsKeys ? withKeys : number, { pos });
    if (!danger) return;
    k.drawRect({ pos: k.vec2(0, shaft.top), width: WIDTH, height: 2, color: red, opacity: danger });
    const below = k.vec2(clamp(x, 30, WIDTH - 30), Math.max(shaft.top, y) + 13);
    k.drawPainted(warning, { pos: below, opacity: danger });
    k.drawPainted(MARKER, {
      pos: below.add(0, 8 + (run.calm ? 0 : Math.sin(k.time() * 9))),
      color: red,
      scale: 1.5,
      opacity: danger,
    });
  });
}

/** The winner's colour and keys, for the ending. */
export function portrait(state: BombState, { say }: Kit): HTMLElement {
  const winner = winnerOf(state);
  const badge = document.createElement('span');
  badge.hidden = !winner;
  if (!winner) return badge;
  const keys = document.createElement('span');
  keys.textContent = ` · ${say(KEYS[winner - 1])}`;
  badge.className = 'winner';
  badge.style.background = cssColour(PLAYER_TINTS[winner - 1]);
  badge.append(say(winner === 1 ? 'first' : 'second'), keys);
  return badge;
}
