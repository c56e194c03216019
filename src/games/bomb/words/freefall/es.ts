// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bombas Abajo',
  freefall: 'Caída libre',
  tagline: 'Pisa bombas. No aterrices.',
  story:
    'Cae sobre una bomba para lanzarla hacia abajo y baja por su cráter hasta la siguiente. Cada pisotón alarga tu cadena, que multiplica las gemas; el suelo la rompe. Un picado agranda la explosión y rompe las bombas de acero, pero no falles. Los pinchos, las bombas que se consumen y la trituradora cuestan un corazón. Llega al núcleo.',
  won: '¡Llegaste al núcleo!',
  over: 'Fin del descenso',
  burnout: 'Explosión a {depth}\u00a0m',
  grinder: 'Trituración a {depth}\u00a0m',
  spout: 'Quemadura a {depth}\u00a0m',
  spikes: 'Pinchazo a {depth}\u00a0m',
  touchHelp: 'Arrastra a los lados para moverte. Toca o desliza para saltar o caer en picado.',
  gamepadHelp: 'La palanca mueve. A salta o cae en picado.',
  roll: 'Moverse',
  jump: 'Saltar o caer en picado',
  dive: '¡En picado!',
  metres: '{depth} m',
  blast: 'Más alcance',
  magnet: 'Imán',
  heart: 'Corazón',
  bounce: 'Doble rebote',
  boots: 'Pisa pinchos',
  rope: 'Salva media cadena',
  greed: 'Oro ×2, −1 corazón',
  slam: 'El picado vale 2',
  brake: 'Trituradora lenta',
  fan: 'Más racimos',
  credits: 'Basado en 8Bomb, de Kaylee (Kethku).',
  clay: 'Arcilla',
  stone: 'Piedra',
  ice: 'Hielo',
  crystal: 'Cristal',
  magma: 'Roca ígnea',
};
