// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Sonda Oort',
  tagline: 'Sin guía. Sin frenos. Cada segundo da datos.',
  'grand-tour': 'Gran viaje',
  story:
    'En lo profundo de la nube de Oort, una sonda científica ha perdido su sistema de guía y debes pilotarla a mano. Aquí nada te frena: cada impulso y cada giro duran hasta que los contrarrestes. Cada segundo da datos, y los restos dorados también. Un misil cuesta 5 puntos y da 10 si acierta. Un solo roce con una roca acaba con la misión.',
  credits: 'Basado en Haxteroids, de Miles B Huff.',
  won: 'Señal perdida',
  over: 'Señal perdida',
  keyboardHint: '↑ ↓ impulsan, ← → giran, {KeyQ} {KeyE} desplazan, Espacio lanza. Nada se detiene solo.',
  touchHint: 'Da toques cortos: nada se detiene solo.',
  gamepadHint: 'El stick impulsa y gira, L y R desplazan, A lanza.',
  touchHelp: 'Un pulgar desplaza y gira. El otro controla el misil, el retroceso y el motor.',
  gamepadHelp:
    'Arriba es el motor, abajo el retroceso, e izquierda y derecha cambian el giro. Desplázate con los botones superiores o el stick derecho, y lanza con A.',
  research: 'Datos',
  engine: 'Motor',
  reverse: 'Retroceso',
  spin: 'Cambiar el giro',
  turnLeft: 'Giro izquierda',
  turnRight: 'Giro derecha',
  slide: 'Desplazarse de lado',
  slideLeft: 'Ir a la izquierda',
  slideRight: 'Ir a la derecha',
  launch: 'Misil',
  missileCost: 'Un misil cuesta {count} puntos',
  particles: 'Partículas (bajo: puntos × 2)',
  rockCollisions: 'Choques entre rocas (no: puntos × 4)',
  assist: 'Giro asistido',
  starDensity: 'Densidad de estrellas',
  rockTextures: 'Texturas de rocas',
  speedHack: 'Truco de rendimiento',
  brightness: 'Brillo',
  turningCamera: 'Cámara giratoria',
  low: 'Bajo',
  medium: 'Medio',
  high: 'Alto',
};
