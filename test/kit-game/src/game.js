import * as kit from 'arcade-elements/kit';
import click from './click.wav';
import hero from './hero.svg';
import { rules } from './rules.js';
import sheet from './sheet.png';

// So that a test can define other games with the same copy.
window.kit = { ...kit, hero };

kit.defineGame({
  rules,
  width: 200,
  height: 100,
  theme: { field: '#00f', accent: '#fc0' },
  poster: hero,
  images: {
    hero,
    sheet: { src: sheet, sliceX: 2, width: 40, pixelArt: true, anims: { second: 1 } },
  },
  words: { tagline: 'For <b>tests</b>.', score: 'Points', 'double-up': 'Twice' },
  translations: { de: { title: 'Testbild', won: 'Gewonnen', pointsLeft: 'Noch {count}' } },
  modes: {
    'double-up': {
      poster: `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="lime"/></svg>`,
      words: { tagline: 'Twice the points.', won: 'Doubled' },
      translations: { de: { tagline: 'Doppelte Punkte.' } },
    },
  },
  controls: {
    left: kit.BUTTONS.left,
    point: { input: kit.BUTTONS.action, touch: 'field' },
    shield: { input: 32, keys: ['KeyX'] },
  },
  sounds: { point: click, blip: ({ hz }) => ({ wave: 'sine', hz, gain: 0.1, seconds: 0.1 }) },
  sceneFor: ({ outcome }) => outcome ?? 'play',
  scenes(k, run) {
    k.scene('play', () => {
      k.add([k.sprite('hero'), k.pos(0, 0)]);
      k.add([k.sprite('sheet'), k.pos(80, 0)]);
      k.add([k.sprite('sheet', { anim: 'second' }), k.pos(k.width(), k.height()), k.anchor('botright')]);
      run.onCue((cue) => cue === 'point' && run.burst(100, 75, { speed: 0, count: 1, scale: 3, seconds: 9 }));
      run.onCue(() => run.burst(20, 75, { sprite: 'sheet', speed: 0, count: 1, seconds: 9 }));
    });
    k.scene('won', () => k.add([k.rect(k.width(), k.height()), k.color(255, 0, 255)]));
  },
});
