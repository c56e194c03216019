// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bomben\u00adschacht',
  tagline: 'Du kannst nicht graben. Bomben schon.',
  story:
    'Du kannst nicht graben. Bomben schon. Schubs sie dorthin, wo du ein Loch willst, bleib außerhalb des roten Rings und lass dich in den Krater fallen. Die Lunte zündet bei der Landung und flackert immer schneller, bis es knallt. Deine Tiefe ist deine Punktzahl.',
  credits: 'Nach 8Bomb von Kaylee (Kethku).',
  won: 'Spieler {player} gewinnt',
  over: 'Weggesprengt',
  keyboardHint: '← → rollen, ↑ springt. Bleib außerhalb der Ringe.',
  touchHint: 'Meide die Ringe, dann ab ins Loch.',
  gamepadHint: 'Stick rollt, A springt. Bleib außerhalb der Ringe.',
  touchHelp: 'Rolle mit einem Daumen und springe mit dem anderen.',
  gamepadHelp: 'Rolle mit Stick oder Steuerkreuz und springe mit A. Ein zweites Gamepad gehört Spieler 2.',
  roll: 'Rollen',
  rollLeft: 'Nach links rollen',
  rollRight: 'Nach rechts rollen',
  jump: 'Springen',
  draw: 'Unentschieden',
  twoPlayers:
    'Spieler 1, in Gelb, hat die Pfeiltasten. Spieler 2 hat {KeyW} {KeyA} {KeyD} oder ein zweites Gamepad. Wer über dem Bild zurückbleibt, ist raus, und wer als Letzter lebt, gewinnt.',
  first: 'Gelb',
  second: 'Blau',
  keepUp: 'Runter, {player}!',
  secondLeft: 'Spieler 2: Nach links rollen',
  secondRight: 'Spieler 2: Nach rechts rollen',
  secondJump: 'Spieler 2: Springen',
  freefall: 'Freier Fall',
  soil: 'Erde',
  clay: 'Lehm',
  stone: 'Stein',
  ice: 'Eis',
  crystal: 'Kristall',
  magma: 'Magmafels',
};
