// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Saque',
  tagline: 'Billar a cañonazos.',
  story:
    'Un disparo lanza una roca y su retroceso te mueve. Una roca ardiente es inofensiva y rompe lo que toca. Los puntos se duplican con cada eslabón, por banda, a quemarropa y en racha. Solo las rocas dañan a una nodriza: rompe cuatro en cinco minutos.',
  credits: 'Inspirado en Asteroids, de Atari.',
  won: 'Mesa limpia',
  timeUp: 'Se acabó el tiempo',
  keyboardHint: 'Apunta con el ratón o ← →. Dispara con clic o {Space}.',
  touchHint: 'Arrastra para apuntar. Suelta para disparar.',
  gamepadHint: 'La palanca gira, A dispara.',
  touchHelp: 'Arrastra para apuntar y frenar el tiempo. Suelta para disparar.',
  gamepadHelp: 'La palanca gira y frena el tiempo. A dispara.',
  iron: 'El hierro no se rompe',
  volatile: 'Rocas explosivas',
  pockets: 'Las troneras dan ×3',
  saucers: 'Lanza rocas a los platillos',
  boulders: 'Peñascos',
  firestorm: 'Tormenta de fuego',
  lastStand: 'Batalla final',
  carrier: 'Nodriza {count}',
  carriers: 'Nodrizas rotas: {count}',
  streak: 'Racha: {count}',
  chain: 'Cadena de {count}. Puntos: {score}.',
  over: 'Fin del juego',
  turn: 'Girar',
  fire: 'Disparar',
};
