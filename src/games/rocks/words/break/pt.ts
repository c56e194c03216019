// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Tacada',
  tagline: 'Bilhar com canhão.',
  story:
    'Um tiro lança uma rocha, e o recuo move você. Uma rocha em chamas é inofensiva e quebra o que atinge. Os pontos dobram a cada elo, na tabela, à queima-roupa e em sequência. Só rochas ferem uma nave-mãe: destrua quatro em cinco minutos.',
  credits: 'Inspirado em Asteroids, da Atari.',
  won: 'Mesa limpa',
  timeUp: 'O tempo acabou',
  keyboardHint: 'Mire com o mouse ou ← →. Clique ou {Space} atira.',
  touchHint: 'Arraste para mirar. Solte para atirar.',
  gamepadHint: 'O analógico gira, A atira.',
  touchHelp: 'Arraste para mirar e frear o tempo. Solte para atirar.',
  gamepadHelp: 'O analógico gira e freia o tempo. A atira.',
  iron: 'Ferro não quebra',
  volatile: 'Rochas explosivas',
  pockets: 'Caçapas pagam ×3',
  saucers: 'Acerte os discos com rochas',
  boulders: 'Rochedos',
  firestorm: 'Tempestade de fogo',
  lastStand: 'Batalha final',
  carrier: 'Nave-mãe {count}',
  carriers: 'Naves-mãe destruídas: {count}',
  streak: 'Sequência: {count}',
  chain: 'Cadeia de {count}. Pontos: {score}.',
  over: 'Fim de jogo',
  turn: 'Girar',
  fire: 'Atirar',
};
