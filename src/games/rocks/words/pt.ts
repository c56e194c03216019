// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  tagline: 'Quebre as rochas. Desvie dos discos voadores.',
  break: 'Tacada',
  story:
    'Uma nave, em um campo cujas bordas se ligam. As rochas se partem ao serem atingidas e, quanto menores, mais valem. Os discos voadores revidam. A cada 10.000 pontos você ganha outra nave.',
  credits:
    'Inspirado em asteroids-almost-from-scratch, de luxedo, por sua vez baseado em Asteroids, da Atari.',
  won: 'Fim de jogo',
  over: 'Fim de jogo',
  keyboardHint: '← → giram, ↑ acelera, Espaço atira, ↓ salta pelo hiperespaço.',
  touchHint: 'Um polegar gira. O outro acelera e atira.',
  gamepadHint: 'O analógico gira, para cima acelera, A atira, B salta.',
  touchHelp:
    'Um polegar gira. O outro controla hiperespaço, acelerar e atirar: toque entre os dois últimos para usar ambos.',
  gamepadHelp:
    'Gire com o analógico ou o direcional. Para cima, X ou o gatilho esquerdo acelera, A ou o gatilho direito atira, e B salta pelo hiperespaço.',
  turn: 'Girar',
  turnLeft: 'Girar à esquerda',
  turnRight: 'Girar à direita',
  thrust: 'Acelerar',
  fire: 'Atirar',
  hyperspace: 'Hiperespaço',
};
