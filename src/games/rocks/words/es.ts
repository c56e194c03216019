// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  tagline: 'Rompe las rocas. Esquiva los platillos.',
  break: 'Saque',
  story:
    'Una nave, en un campo cuyos bordes se unen. Las rocas se parten al dispararles, y cuanto más pequeñas, más puntos dan. Los platillos devuelven el fuego. Cada 10\u00a0000 puntos ganas otra nave.',
  credits: 'Basado en asteroids-almost-from-scratch, de luxedo, inspirado a su vez en Asteroids, de Atari.',
  won: 'Fin del juego',
  over: 'Fin del juego',
  keyboardHint: '← → giran, ↑ acelera, Espacio dispara, ↓ salta al hiperespacio.',
  touchHint: 'Un pulgar gira. El otro acelera y dispara.',
  gamepadHint: 'El stick gira, arriba acelera, A dispara, B salta.',
  touchHelp:
    'Un pulgar gira. El otro controla hiperespacio, acelerar y disparar: pulsa entre los dos últimos para hacer ambas cosas.',
  gamepadHelp:
    'Gira con el stick o la cruceta. Acelera con arriba, X o el gatillo izquierdo, dispara con A o el gatillo derecho y salta al hiperespacio con B.',
  turn: 'Girar',
  turnLeft: 'Girar a la izquierda',
  turnRight: 'Girar a la derecha',
  thrust: 'Acelerar',
  fire: 'Disparar',
  hyperspace: 'Hiperespacio',
};
