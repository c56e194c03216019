// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'Sweetly',
  'sweet-tooth': 'Bec sucré',
  credits: 'Inspiré de Sweetly, de Siya Ng.',
  won: 'Sweetly rayonne\u00a0!',
  touchHelp: 'Fais glisser une douceur vers sa voisine, ou touche l’une puis l’autre.',
  gamepadHelp:
    'Déplace-toi avec la croix ou un stick. Prends une douceur avec A, puis pousse-la vers sa voisine. B la relâche.',
  moveCursor: 'Déplacer le curseur',
  board: 'Plateau',
  emptyCell: 'Vide',
  rainbowCake: 'Gâteau arc-en-ciel',
  vanillaCupcake: 'Cupcake à la vanille',
  iceCream: 'Glace',
  chocolateCake: 'Gâteau au chocolat',
  strawberryParfait: 'Parfait à la fraise',
  sugarStar: 'Étoile en sucre',
  stripedRow: '{sweet}, à rayures horizontales',
  stripedColumn: '{sweet}, à rayures verticales',
  wrapped: '{sweet}, en papillote',
  secondsLeft: 'Secondes restantes\u00a0: {count}',
  movesLeft: 'Coups restants\u00a0: {count}',
  matched: 'Douceurs alignées\u00a0: {count}. Points gagnés\u00a0: {points}.',
  refused: 'Pas d’alignement. Les douceurs reprennent leur place.',
  hintRight: 'Indice\u00a0: échange la douceur ligne {row}, colonne {col} avec celle de droite.',
  hintDown: 'Indice\u00a0: échange la douceur ligne {row}, colonne {col} avec celle du dessous.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Aligne trois douceurs. Régale une dent fatiguée.',
  story:
    'Sweetly a travaillé si longtemps sans douceurs qu’elle en a jauni. Nourris-la pendant sa seule petite pause\u00a0: échange deux douceurs voisines pour en aligner trois. Quatre en donnent une rayée, un L ou un T une emballée, et cinq une étoile en sucre.',
  over: 'À {count} de l’objectif',
  keyboardHint:
    'Échange deux voisines pour en aligner trois. Clique, fais glisser, ou utilise les flèches et Espace.',
  touchHint: 'Fais glisser pour en aligner trois',
  gamepadHint: 'Prends une douceur avec A, puis pousse-la.',
  pickSweet: 'Prendre une douceur',
  shuffled: 'Plus aucun coup possible\u00a0: le plateau est mélangé.',
  mood0: 'Sweetly est encore jaune et abattue.',
  mood1: 'Sweetly est un peu moins fatiguée.',
  mood2: 'Sweetly a retrouvé le sourire.',
  mood3: 'Sweetly est presque blanche.',
  mood4: 'Sweetly est éclatante et en pleine forme.',
};
