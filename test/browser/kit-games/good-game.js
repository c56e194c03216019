// It uses much that looks like a fault and is none.
import { smallGame } from './small-game.js';

const SQUARE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z" fill="red"/></svg>')}`;
const LEVELS = [{ speed: 1 }, { speed: 2 }];
const WAVE = [0, 1, 2].map((at) => Math.sin(at));

class Trail {
  places = new Map();
  seen = new Set();
  grid = new Uint8Array(4);
}

smallGame('good-game', {
  rules: {
    options: {
      lives: { default: 3, min: 1, max: 9 },
      mode: { default: 'classic', choices: ['classic', 'fast'] },
    },
    status: ({ lives }) => ({ lives, bonus: null }),
    bot: (state, random) => () => (Math.atan2(state.y, state.x) > random.between(0, 0.2) ? 1 : 2),
  },
  own({ lives }) {
    const trail = new Trail();
    return { lives, level: LEVELS[0], trail: Object.assign(trail, { self: trail }), best: Infinity };
  },
  onStep({ trail, tick, x }) {
    trail.places.set(tick % 3, { x: Math.sqrt(x * x) });
    trail.seen.add(tick % 5);
    trail.grid[tick % 4]++;
  },
  images: { hero: SQUARE },
  sounds: { point: (_cue, state) => ({ wave: 'sine', hz: 400 + state.score, gain: 0.1, seconds: 0.1 }) },
  banner: ({ tick }) => (tick < 20 ? 'Go!' : ''),
  pointing: ([finger]) => (finger ? (finger.x < 240 ? 1 : 2) : 0),
  translations: { de: { title: 'Gutes Spiel' } },
  sceneFor: ({ outcome }) => outcome ?? 'play',
  scenes(k, run) {
    k.loadSprite('late', SQUARE);
    k.scene('play', () => {
      k.add([k.sprite('late'), k.pos(Math.random() * 400, run.random.between(0, 400) + WAVE[1])]);
      k.loop(0.05, () => k.shake(2));
      run.onCue(() => run.burst(run.state.x, 100));
    });
    k.scene('over', () =>
      k.add([k.sprite('hero'), k.pos(9, 9)]).add([k.text(run.state.score.toLocaleString())]),
    );
  },
});
