// arcade-elements/kit. Every name here is promised for ever.
export { cos, sin } from '../core/angles.js';
export type { GameRules } from '../core/kit-rules.js';
export type { Random } from '../core/random.js';
export { type RunState, TICKS_PER_SECOND } from '../core/rules.js';
export { BUTTONS } from '../kit/define-rules.js';
export { defineRules } from './define-rules.js';
