// arcade-elements/kit. Every name here is promised for ever.
export type { Tune, Voice } from '../contract/sound.js';
export type { Sprite } from '../contract/sprite.js';
export { cos, sin } from '../core/angles.js';
export type { GameRules } from '../core/kit-rules.js';
export type { Random } from '../core/random.js';
export { type RunState, TICKS_PER_SECOND } from '../core/rules.js';
export { actorsFor } from '../kit/actors.js';
export { BUTTONS } from '../kit/define-rules.js';
export { defineGame } from './define-game.js';
export { defineRules } from './define-rules.js';
export type { Burst, Finger, GameDefinition, Kaboom, RunView } from './definition.js';
