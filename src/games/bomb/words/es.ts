// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bombas Abajo',
  tagline: 'Tú no puedes cavar. Las bombas sí.',
  story:
    'Tú no puedes cavar. Las bombas sí. Empújalas adonde quieras un hoyo, quédate fuera del anillo rojo y déjate caer al cráter. La mecha se enciende cuando la bomba toca el suelo y parpadea cada vez más rápido hasta que estalla. Tu puntuación es tu profundidad.',
  credits: 'Basado en 8Bomb, de Kaylee (Kethku).',
  won: 'Gana el jugador {player}',
  over: '¡Por los aires!',
  keyboardHint: '← → ruedan, ↑ salta. Quédate fuera de los anillos.',
  touchHint: 'Evita los anillos y luego déjate caer.',
  gamepadHint: 'Rueda con el stick, salta con A. Evita los anillos.',
  touchHelp: 'Rueda con un pulgar y salta con el otro.',
  gamepadHelp: 'Rueda con el stick o la cruceta y salta con A. El segundo mando es para el jugador 2.',
  roll: 'Rodar',
  rollLeft: 'Rodar a la izquierda',
  rollRight: 'Rodar a la derecha',
  jump: 'Saltar',
  draw: 'Empate',
  twoPlayers:
    'El jugador 1, de amarillo, usa las flechas. El jugador 2 usa {KeyW} {KeyA} {KeyD} o un segundo mando. Quien se quede por encima de la pantalla pierde, y gana el último con vida.',
  first: 'Amarillo',
  second: 'Azul',
  keepUp: '¡Baja, {player}!',
  secondLeft: 'Jugador 2: Rodar a la izquierda',
  secondRight: 'Jugador 2: Rodar a la derecha',
  secondJump: 'Jugador 2: Saltar',
  freefall: 'Caída libre',
  soil: 'Tierra',
  clay: 'Arcilla',
  stone: 'Piedra',
  ice: 'Hielo',
  crystal: 'Cristal',
  magma: 'Roca ígnea',
};
