// The sky is fixed to the screen. It goes from sunset, through the clouds, to the moon as the tower climbs.
import type { Kaboom, RunView } from 'arcade-elements/kit';
import type { Color } from 'kaboom';
import type { State } from '../rules/state.js';
import type { Camera } from './camera.js';
import { GLOW, scatter, SPARK, SUN, wrap, Z } from './shared.js';

const STOREYS_AN_HOUR = 9;
/** For each hour: the sky's top, middle and foot, and the light that falls on clouds and hills. */
const HOURS = [
  ['#46307f', '#e8697d', '#ffcf7d', '#ffffff'],
  ['#2c2470', '#9a4690', '#ff9478', '#f0b8d0'],
  ['#151a55', '#3c3288', '#a8569c', '#a596dc'],
  ['#080e33', '#16245f', '#394496', '#7480c8'],
  ['#040820', '#0a1c45', '#14506e', '#5c78b4'],
];

export function skyColour(k: Kaboom, night: number, part: number): Color {
  const hour = Math.min((night - 1) / STOREYS_AN_HOUR, HOURS.length - 1);
  const [from, to] = [Math.floor(hour), Math.ceil(hour)].map((at) => k.Color.fromHex(HOURS[at][part]));
  return from.lerp(to, hour % 1);
}

export function addSky(k: Kaboom, run: RunView<State>, camera: Camera): void {
  const [width, height] = [k.width(), k.height()];
  const time = (): number => (run.calm ? 0 : k.time());
  const past = (from: number, to: number): number => k.mapc(camera.night, from, to, 0, 1);
  const sky = k.add([k.fixed(), k.z(Z.sky)]);

  sky.onDraw(() => {
    const [top, middle, foot] = [0, 1, 2].map((part) => skyColour(k, camera.night, part));
    const band = Math.min(camera.groundY - 60 + camera.climb * 0.3, height) / 2;
    k.drawRect({ width, height: band, gradient: [top, middle] });
    k.drawRect({ pos: k.vec2(0, band), width, height: band, gradient: [middle, foot] });
    k.drawRect({ pos: k.vec2(0, 2 * band), width, height: height - 2 * band, color: foot });
  });

  // A swarm draws many small things at once, where a game object for each would be slow.
  sky.add([
    k.swarm((batch) => {
      for (let star = 0; star < width * 0.3 * past(3, 30); star++) {
        const y = wrap(scatter(star, 1) * height + camera.climb * 0.04, height);
        const alpha = (1 - y / height / 1.3) * (0.7 + 0.3 * Math.sin(time() * 2 + star));
        batch.sprite(SPARK, scatter(star, 2) * width, y, { scale: 0.16 + scatter(star, 3) ** 6 / 2, alpha });
      }
      for (let x = 0; x < width && past(36, 48); x += 9) {
        const y = height * 0.3 + 46 * Math.sin(x / 95 + time() / 3) + 14 * Math.sin(x / 31 - time() / 2);
        const look = { scale: 0.6, scaleY: 2 + scatter(x, 4), alpha: past(36, 48) * 0.3, glow: true };
        batch.sprite(GLOW, x, y, { ...look, tint: 0x38f0b0 });
        batch.sprite(GLOW, x, y - 55, { ...look, tint: 0x6040d0 });
      }
    }),
  ]);

  const sun = sky.add([k.pos(), k.painted(SUN), k.color(255, 244, 205)]);
  sun.add([k.painted(GLOW, { glow: true }), k.scale(7), k.color(255, 150, 70)]);
  const moon = sky.add([k.pos(), k.sprite('moon'), k.anchor('center'), k.scale()]);
  sky.onUpdate(() => {
    sun.pos = k.vec2(width * 0.7 + 50, camera.groundY - 150 + camera.climb * 0.25 + camera.night * 11);
    moon.pos = k.vec2(width * 0.27 - 36, k.lerp(-150, height * 0.13, k.easings.easeOutSine(past(12, 28))));
    moon.scale = k.vec2(0.7 + 0.3 * past(20, 50));
  });

  k.add([k.fixed(), k.z(Z.clouds)]).onDraw(() => {
    const color = skyColour(k, camera.night, 3);
    for (let cloud = 0; cloud < width / 28; cloud++) {
      const scale = 0.45 + scatter(cloud, 5) * 0.75;
      const x = wrap(scatter(cloud, 6) * 4000 + time() * 9 * scale, width + 360) - 180;
      const y = camera.groundY - 290 + (camera.climb - wrap(cloud * 0.618, 1) * 800) * scale * 0.75;
      const look = { color, scale, opacity: (0.25 + scale * 0.55) * k.camScale().x, flipX: cloud % 2 === 0 };
      k.drawSprite({ sprite: 'cloud', pos: k.vec2(x, y), anchor: 'center', ...look });
    }
    // Each lit storey sends up one more sky lantern.
    const count = (width / 400) * Math.min(4 + run.state.tower.filter(({ isLit }) => isLit).length, 20);
    for (let lantern = 0; lantern < count; lantern++) {
      const scale = 0.25 + scatter(lantern, 7) ** 2 * 0.6;
      const x = wrap(lantern * 0.618, 1) * width + 12 * scale * Math.sin(time() * 0.7 + lantern);
      const y =
        wrap(scatter(lantern, 8) * 4000 + (camera.climb * 0.4 - time() * 26) * scale, height + 80) - 40;
      k.drawSprite({ sprite: 'lantern', pos: k.vec2(x, y), anchor: 'center', scale, opacity: 0.5 + scale });
    }
  });
}
