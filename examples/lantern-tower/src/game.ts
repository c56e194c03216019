// Registers <lantern-tower>. The kit adds the poster's buttons, pause, help, settings, replays and scores.
import { defineGame } from 'arcade-elements/kit';
import cloud from './assets/cloud.svg';
import crane from './assets/crane.svg';
import finial from './assets/finial.svg';
import island from './assets/island.svg';
import lantern from './assets/lantern.svg';
import moon from './assets/moon.svg';
import mountains from './assets/mountains.svg';
import poster from './assets/poster.svg';
import shore from './assets/shore.svg';
import storey from './assets/storey.svg';
import { rules } from './rules.js';
import { music, sounds } from './sounds.js';
import { FINALE_SECONDS, scenes } from './view/scenes.js';
import { midnight, translations, words } from './words.js';

defineGame({
  rules,
  scenes,
  sceneFor: ({ outcome }) => (outcome ? 'ending' : 'play'),
  finaleSeconds: FINALE_SECONDS,
  width: 400,
  height: 500,
  bleed: true,
  theme: { accent: '#ffc45c', background: '#1b1236', text: '#fff1dc', font: 'Georgia, serif' },
  poster,
  images: {
    // Under this name, a page can put its own picture in the crane's place with <img slot="hero">.
    hero: { src: crane, sliceX: 6, anims: { fly: { from: 0, to: 5, speed: 10, loop: true } } },
    storey: { src: storey, sliceY: 2 },
    cloud,
    finial,
    island,
    lantern,
    moon,
    mountains,
    shore,
  },
  controls: { drop: { input: 1, keys: ['Space', 'ArrowDown'], gamepad: ['a'], touch: 'field' } },
  inputMode: 'press',
  banner: ({ race, builtAt }, say) => (race && !builtAt ? say('goal', { count: race.toLight }) : ''),
  needsHint: ({ builtAt }) => !builtAt,
  spokenFigures: ['spares', 'toLight', 'storeys'],
  vibration: { perfect: 15, topple: 80 },
  words,
  translations,
  modes: { midnight },
  sounds,
  music,
});
