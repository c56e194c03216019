// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Sonde Oort',
  tagline: 'Ni guidage ni freins. Chaque seconde compte.',
  'grand-tour': 'Grand Tour',
  story:
    'Au fond du nuage d’Oort, une sonde scientifique a perdu son guidage\u00a0: à toi de la piloter. Ici, rien ne te freine\u00a0: chaque poussée et chaque rotation durent jusqu’à ce que tu les annules. Chaque seconde rapporte des données, les débris dorés aussi. Un missile coûte 5 points, et en rapporte 10 s’il touche. Effleure un rocher et la mission s’arrête.',
  credits: 'Inspiré de Haxteroids, de Miles B Huff.',
  won: 'Signal perdu',
  over: 'Signal perdu',
  keyboardHint: '↑ ↓ pousser, ← → pivoter, {KeyQ} {KeyE} glisser, Espace tirer. Rien ne s’arrête tout seul.',
  touchHint: 'Vas-y doucement\u00a0: rien ne s’arrête tout seul.',
  gamepadHint: 'Le stick pousse et fait pivoter, L et R font glisser, A tire.',
  touchHelp: 'Un pouce fait glisser et pivoter. L’autre gère le missile, la marche arrière et le moteur.',
  gamepadHelp:
    'Haut allume le moteur, bas la marche arrière, gauche et droite changent la rotation. Glisse avec les boutons de tranche ou le stick droit, et tire avec A.',
  research: 'Recherche',
  engine: 'Moteur principal',
  reverse: 'Marche arrière',
  spin: 'Changer la rotation',
  turnLeft: 'Pivoter à gauche',
  turnRight: 'Pivoter à droite',
  slide: 'Glisser de côté',
  slideLeft: 'Glisser à gauche',
  slideRight: 'Glisser à droite',
  launch: 'Tirer un missile',
  missileCost: 'Un missile coûte {count} points',
  particles: 'Particules (faible\u00a0: points × 2)',
  rockCollisions: 'Chocs entre rochers (non\u00a0: points × 4)',
  assist: 'Rotation assistée',
  starDensity: 'Densité d’étoiles',
  rockTextures: 'Textures des rochers',
  speedHack: 'Rendu accéléré',
  brightness: 'Luminosité',
  turningCamera: 'Caméra pivotante',
  low: 'Faible',
  medium: 'Moyen',
  high: 'Élevé',
};
