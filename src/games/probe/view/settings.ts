import type { SettingRow } from '../../../contract/cartridge.js';

export const STARS_IN_VIEW: Record<string, number> = { low: 300, medium: 650, high: 1100 };

const LEVELS = ['low', 'medium', 'high'];
const SWITCH = [true, false];

export const settings: SettingRow[] = [
  { name: 'particles', choices: ['high', 'low'] },
  { name: 'rockCollisions', choices: SWITCH },
  { name: 'assist', choices: SWITCH },
  { name: 'starDensity', choices: LEVELS, default: 'high' },
  { name: 'rockTextures', choices: SWITCH, default: true },
  { name: 'speedHack', choices: SWITCH, default: false },
  { name: 'brightness', choices: LEVELS, default: 'medium' },
  { name: 'turningCamera', choices: SWITCH, default: true, calmDefault: false },
];
