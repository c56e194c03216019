// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Tacada',
  tagline: 'Bilhar com canhão.',
  story:
    'Atire numa rocha para lançá-la contra as outras. O recuo move você. Rochas em chamas não ferem. Quebre quatro naves-mãe com rochas para vencer.',
  scoring:
    'Cada elo de uma cadeia, uma tabela e um tiro de perto dobram os pontos. Cadeias de 10 formam uma sequência, que dá escudo, tiro triplo e tiro explosivo. As de menos de 3 a diminuem.',
  credits: 'Inspirado em Asteroids, da Atari.',
  won: 'Mesa limpa',
  timeUp: 'O tempo acabou',
  keyboardHint: 'Mire com o mouse ou ← →. Clique ou {Space} atira.',
  touchHint: 'Arraste para mirar. Solte para atirar.',
  gamepadHint: 'O analógico gira, A atira.',
  touchHelp:
    'Toque para mirar, ou puxe para trás a partir da nave, como um taco. Mirar freia o tempo. Solte para atirar.',
  gamepadHelp: 'O analógico gira e freia o tempo. A atira.',
  recoil: 'O recuo move você',
  burning: 'Rochas em chamas não ferem',
  prize: '{prize} + pontos ×{count}',
  forfeit: 'Tiro fraco: sem {prize}',
  hit: 'Batida: fim da sequência',
  shield: 'Escudo',
  triple: 'Tiro triplo',
  explosive: 'Tiro explosivo',
  iron: 'Ferro não quebra',
  volatile: 'Rochas explosivas',
  pockets: 'Caçapas pagam ×3',
  saucers: 'Acerte os discos com rochas',
  boulders: 'Rochedos',
  firestorm: 'Tempestade de fogo',
  lastStand: 'Batalha final',
  carrier: 'Nave-mãe {count}',
  carriers: 'Naves-mãe destruídas: {count}',
  shotStreak: 'Sequência: {count}',
  chain: 'Cadeia de {count}. Pontos: {score}.',
  over: 'Fim de jogo',
  turn: 'Girar',
  fire: 'Atirar',
};
