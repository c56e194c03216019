// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bomba Abaixo',
  tagline: 'Você não cava. As bombas, sim.',
  story:
    'Você não cava. As bombas, sim. Empurre-as para onde quiser um buraco, fique fora do anel vermelho e caia na cratera. O pavio acende quando a bomba toca o chão e pisca cada vez mais rápido até explodir. Sua pontuação é a sua profundidade.',
  credits: 'Inspirado em 8Bomb, de Kaylee (Kethku).',
  won: 'Jogador {player} venceu',
  over: 'Foi pelos ares',
  keyboardHint: '← → rolam, ↑ pula. Fique fora dos anéis.',
  touchHint: 'Evite os anéis e depois caia no buraco.',
  gamepadHint: 'Role com o analógico, pule com A. Evite os anéis.',
  touchHelp: 'Role com um polegar e pule com o outro.',
  gamepadHelp: 'Role com o analógico ou o direcional e pule com A. O segundo controle é do jogador 2.',
  roll: 'Rolar',
  rollLeft: 'Rolar para a esquerda',
  rollRight: 'Rolar para a direita',
  jump: 'Pular',
  draw: 'Empate',
  twoPlayers:
    'O jogador 1, de amarelo, usa as setas. O jogador 2 usa {KeyW} {KeyA} {KeyD} ou um segundo controle. Quem ficar acima da tela está fora, e o último vivo vence.',
  first: 'Amarelo',
  second: 'Azul',
  keepUp: 'Desça, {player}!',
  secondLeft: 'Jogador 2: Rolar para a esquerda',
  secondRight: 'Jogador 2: Rolar para a direita',
  secondJump: 'Jogador 2: Pular',
  freefall: 'Queda livre',
  soil: 'Terra',
  clay: 'Argila',
  stone: 'Pedra',
  ice: 'Gelo',
  crystal: 'Cristal',
  magma: 'Rocha ígnea',
};
