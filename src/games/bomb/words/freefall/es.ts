// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bombas Abajo',
  freefall: 'Caída libre',
  tagline: 'Pisa bombas. No aterrices.',
  story:
    'Cae sobre una bomba para lanzarla hacia abajo y baja por su cráter hasta la siguiente. Las gemas se multiplican por las bombas pisadas desde que tocaste el suelo. Un picado agranda la explosión, y cada 25 seguidas dan un corazón. Una bomba que se consume cuesta un corazón, y la trituradora también. Llega al núcleo.',
  won: '¡Llegaste al núcleo!',
  over: 'Fin del descenso',
  burnout: 'Explosión a {depth} m',
  grinder: 'Trituración a {depth} m',
  spout: 'Quemadura a {depth} m',
  touchHelp: 'Arrastra a los lados para moverte. Toca o desliza para saltar o caer en picado.',
  gamepadHelp: 'La palanca mueve. A salta o cae en picado.',
  roll: 'Moverse',
  jump: 'Saltar o caer en picado',
  metres: '{depth} m',
  blast: 'Más alcance',
  magnet: 'Imán',
  heart: 'Corazón',
  bounce: 'Doble rebote',
  credits: 'Basado en 8Bomb, de Kaylee (Kethku).',
  clay: 'Arcilla',
  stone: 'Piedra',
  ice: 'Hielo',
  crystal: 'Cristal',
  magma: 'Roca ígnea',
};
