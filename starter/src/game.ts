// The view draws the state with Kaboom, and changes nothing in it.
import { actorsFor, defineGame } from 'arcade-elements/kit';
import backdrop from './backdrop.svg';
import hero from './hero.svg';
import lily from './lily.svg';
import { HOP_TICKS, rules } from './rules.js';
import swimmer from './swimmer.svg';

const WATER_Y = 280;
const LILY_RADIUS = 60; // As it is drawn in lily.svg.

defineGame({
  rules,
  width: 480,
  height: 360,
  bleed: true,
  theme: { accent: '#ffd97a', background: '#1d2150', field: '#2b2f6b' },
  images: { backdrop, hero, lily, swimmer },
  controls: { hop: { input: 1, keys: ['Space', 'ArrowUp'], gamepad: ['a'], touch: 'field' } },
  words: {
    tagline: 'One frog, one button, and a very long pond.',
    story: 'A lily pad is worth 1 point, and its very middle is worth 3.',
    hop: 'Hold to aim, and let go to hop',
    keyboardHint: 'Hold {Space} to aim, and let go to hop.',
    touchHint: 'Hold anywhere to aim, and let go to hop.',
    gamepadHint: 'Hold A to aim, and let go to hop.',
    over: 'Splash!',
  },
  needsHint: (state) => state.reached === 0,
  sounds: {
    hop: { wave: 'sine', hz: 220, toHz: 660, gain: 0.3, seconds: 0.18 },
    land: { wave: 'triangle', hz: 392, gain: 0.3, seconds: 0.15 },
    bullseye: { wave: 'triangle', hz: 784, toHz: 1568, gain: 0.3, seconds: 0.3 },
    splash: { wave: 'white', hz: 1800, toHz: 200, gain: 0.4, seconds: 0.6 },
  },
  scenes(k, run) {
    const { state } = run;
    k.scene('play', () => {
      k.add([k.sprite('backdrop'), k.pos(k.center()), k.anchor('center'), k.fixed()]);

      // One game object for each pad. It goes when its pad leaves the list.
      const nearPads = () => state.pads.slice(-10);
      const lilies = actorsFor(nearPads, (parent, pad) => {
        const size = k.scale(pad.radius / LILY_RADIUS);
        return parent.add([k.sprite('lily'), k.pos(pad.x, WATER_Y), k.anchor('center'), size]);
      });
      k.add([lilies]);

      // A place on the hop's arc, from 0 at take-off to 1 at landing.
      const along = (part: number) =>
        k.vec2(state.x + state.aim * part, WATER_Y - 2.4 * state.aim * part * (1 - part));

      const frog = k.add([k.sprite('hero'), k.pos(), k.anchor('bot'), k.scale(), k.rotate(0)]);
      frog.onUpdate(() => {
        const flown = state.airTicks ? 1 - (state.airTicks - run.blend) / HOP_TICKS : 0;
        const squash = state.airTicks ? -0.12 : state.aim / 900 + k.wave(0, 0.04, k.time() * 4);
        frog.pos = along(flown).add(0, 6);
        frog.scale = k.vec2(1 + squash, 1 - squash);
        frog.angle = state.airTicks ? 50 * flown - 25 : 0;
        frog.hidden = state.outcome === 'over';
        k.camPos(state.x + state.aim * k.easings.easeInOutSine(flown) + 150, 180);
      });

      // The frog in the water, or the dots that show its aim.
      k.onDraw(() => {
        if (frog.hidden) k.drawSprite({ sprite: 'swimmer', pos: along(0), anchor: 'center' });
        if (state.airTicks || !state.aim) return;
        for (let dot = 1; dot <= 12; dot++)
          k.drawCircle({ pos: along(dot / 12), radius: 1 + dot / 3, color: k.rgb(255, 240, 190) });
      });

      run.onCue((cue) => {
        const spray = { angle: -Math.PI / 2, spread: 2.4, gravity: 600, speed: 720, count: 30 };
        if (cue === 'bullseye') run.burst(state.x, WATER_Y, { ...spray, tints: [run.accent] });
        if (cue === 'splash') run.burst(state.x, WATER_Y, { ...spray, tints: [0xcfeaff] });
      });
    });
  },
});
