import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': 'Desejos',
  tagline: 'Alinhe três delícias. Mate uma grande fome.',
  story:
    'Alguém trabalhou o dia todo sem comer nada e só tem uma pausa curta. Troque peças vizinhas e alinhe três para servi-las. Quatro dão listras, um L ou T um embrulho, e cinco uma estrela de açúcar.',
  won: 'Barriga cheia e feliz!',
  mood0: 'Ainda com sono e fome.',
  mood1: 'Com um pouco menos de fome.',
  mood2: 'Sorrindo de novo.',
  mood3: 'Quase sem fome.',
  mood4: 'Feliz e sem fome.',
};

export const orders: Orders = {
  tagline: 'Sirva os pedidos. Combata a gosma.',
  story: 'Alinhe o que foi pedido, que fica aceso. Cada pedido dá tempo, e 20 vencem.',
  over: 'Dormiu! Pedidos restantes: {count}',
  plaque: 'Gosma',
  plaqueHelp:
    'Outra linha corta o multiplicador ao meio e deixa gosma, que tira tempo. Uma linha ao lado a limpa.',
  scrub: 'Alinhe ao lado da gosma!',
  toothbrush: 'Escova',
  brushHelp: '{sweet}: nunca faz mal e dá uma escova. Troque a escova para limpar uma linha.',
  toothache: 'Ataque de gosma!',
  toothacheHelp: 'Toda linha limpa a gosma ao lado.',
};
