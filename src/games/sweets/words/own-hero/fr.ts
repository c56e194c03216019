import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': 'Envies',
  tagline: 'Aligne trois délices. Calme une grosse faim.',
  story:
    'Quelqu’un a travaillé toute la journée sans rien manger, et n’a qu’une courte pause. Échange des voisines pour en aligner trois et les servir. Quatre donnent des rayures, un L ou un T un emballage, et cinq une étoile en sucre.',
  won: 'Quel festin\u00a0!',
  mood0: 'La faim et la fatigue sont encore là.',
  mood1: 'Un peu moins faim.',
  mood2: 'Le sourire revient.',
  mood3: 'Presque plus faim.',
  mood4: 'Le ventre plein, le cœur léger.',
};

export const orders: Orders = {
  tagline: 'Sers les commandes. Combats la gadoue.',
  story: 'Aligne ce qui est demandé, qui s’allume. Chaque envie donne du temps, et 20 font gagner.',
  over: 'Dodo\u00a0! Envies restantes\u00a0: {count}',
  plaque: 'Gadoue',
  plaqueHelp:
    'Toute autre ligne divise le multiplicateur par 2 et laisse de la gadoue, qui coûte du temps. Une ligne à côté l’enlève.',
  scrub: 'Aligne près de la gadoue\u00a0!',
  toothbrush: 'Brosse',
  brushHelp: '{sweet}\u00a0: sans risque, et donne une brosse. Échange la brosse pour vider une ligne.',
  toothache: 'Alerte gadoue\u00a0!',
  toothacheHelp: 'Toute ligne enlève la gadoue à côté.',
};
