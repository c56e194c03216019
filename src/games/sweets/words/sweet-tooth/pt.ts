// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../pt.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Mate a vontade dela. Combata a placa.',
  story: 'Alinhe o que Sweetly pede, que fica aceso. Cada pedido dá tempo, e 20 vencem.',
  plaqueHelp:
    'Outra linha corta o multiplicador ao meio e deixa placa, que tira tempo. Uma linha ao lado a limpa.',
  streakHelp:
    'Um pedido sem erros soma 1 ao multiplicador, ou 2 antes de a barra dourada acabar. Três dão um pico de açúcar.',
  rushHelp: 'Toda linha é segura e explode.',
  brushHelp: '{sweet}: nunca faz mal e dá uma escova. Troque a escova para limpar uma linha.',
  cakeHelp: 'Leve o bolo ao fundo para ganhar tempo.',
  specialsHelp: '4 ou 5 dão um especial. Troque dois especiais.',
  over: 'Dormiu! Pedidos restantes: {count}',
  pickSweet: 'Escolher um doce, que uma seta troca',
  plaque: 'Placa',
  toothbrush: 'Escova',
  birthdayCake: 'Bolo de aniversário',
  ordered: '{sweet}, pedido',
  order: 'Pedido: {list}.',
  nextOrder: 'Depois: {list}.',
  eager: 'Jogadas para ser rápido: {count}.',
  filled: 'Pedidos: {count}. Multiplicador: {streak}.',
  stained: 'Ela não pediu!',
  chomped: 'Bolo comido!',
  rush: 'Pico de açúcar!',
  quick: 'Rápido!',
  scrub: 'Alinhe ao lado da placa!',
  tip: 'Alinhe o que está aceso!',
  turned: '{sweet}: linha {row}, coluna {col}.',
  toothache: 'Dor de dente!',
  toothacheHelp: 'Toda linha limpa a placa ao lado.',
  wall: 'Parede',
};
