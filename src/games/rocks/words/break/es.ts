// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Saque',
  tagline: 'Billar a cañonazos.',
  story:
    'Dispara a una roca para lanzarla contra las demás. El retroceso te mueve. Las rocas en llamas no dañan. Rompe cuatro nodrizas con rocas para ganar.',
  scoring:
    'Cada eslabón de una cadena, una banda y un tiro cercano duplican los puntos. Las cadenas de 10 forman una racha, que da escudo, tiro triple y tiro explosivo. Las de menos de 3 la acortan.',
  credits: 'Inspirado en Asteroids, de Atari.',
  won: 'Mesa limpia',
  timeUp: 'Se acabó el tiempo',
  keyboardHint: 'Apunta con el ratón o ← →. Dispara con clic o {Space}.',
  touchHint: 'Arrastra para apuntar. Suelta para disparar.',
  gamepadHint: 'La palanca gira, A dispara.',
  touchHelp:
    'Toca para apuntar, o tira hacia atrás desde la nave como con un taco. Apuntar frena el tiempo. Suelta para disparar.',
  gamepadHelp: 'La palanca gira y frena el tiempo. A dispara.',
  recoil: 'El retroceso te mueve',
  burning: 'Las rocas en llamas no dañan',
  prize: '{prize} + puntos ×{count}',
  forfeit: 'Mal tiro: sin {prize}',
  hit: 'Golpe: racha perdida',
  shield: 'Escudo',
  triple: 'Tiro triple',
  explosive: 'Tiro explosivo',
  iron: 'El hierro no se rompe',
  volatile: 'Rocas explosivas',
  pockets: 'Las troneras dan ×3',
  saucers: 'Lanza rocas a los platillos',
  boulders: 'Peñascos',
  firestorm: 'Tormenta de fuego',
  lastStand: 'Batalla final',
  carrier: 'Nodriza {count}',
  carriers: 'Nodrizas rotas: {count}',
  shotStreak: 'Racha: {count}',
  chain: 'Cadena de {count}. Puntos: {score}.',
  over: 'Fin del juego',
  turn: 'Girar',
  fire: 'Disparar',
};
