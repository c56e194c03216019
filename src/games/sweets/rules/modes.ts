import type { Rules } from '../../../core/rules.js';
import { rules as classic } from './rules.js';
import { rules as sweetTooth } from './sweet-tooth/rules.js';

/** With every mode, for programs. A browser fetches one mode's rules, in that mode's cartridge. */
export const rules: Rules = { ...classic, modes: { 'sweet-tooth': sweetTooth } };
