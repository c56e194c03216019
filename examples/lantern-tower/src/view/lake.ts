// The mountains, the far shore and the water sink at different rates, and the island sinks with the world.
import type { Kaboom, RunView } from 'arcade-elements/kit';
import type { State } from '../rules/state.js';
import type { Camera } from './camera.js';
import { GLOW, scatter, wrap, Z } from './shared.js';
import { skyColour } from './sky.js';

/** The width of the two images that repeat along the horizon. */
const TILE = 800;

export function addLake(k: Kaboom, run: RunView<State>, camera: Camera): void {
  const [width, height] = [k.width(), k.height()];
  const shoreY = (): number => camera.groundY - 40 + camera.climb * 0.42;
  const lake = k.add([k.fixed(), k.z(Z.lake)]);

  function drawRow(sprite: string, y: number, look: object = {}): void {
    const color = skyColour(k, camera.night, 3);
    for (let x = wrap(width / 2 + TILE / 2, TILE) - TILE; x < width; x += TILE)
      k.drawSprite({ sprite, pos: k.vec2(x, y), anchor: 'botleft', color, ...look });
  }

  lake.onDraw(() => {
    const y = shoreY();
    drawRow('mountains', camera.groundY + 50 + camera.climb * 0.3, { scale: k.vec2(1, 0.85) });
    drawRow('shore', y + 1);
    const [deep, bright] = [0, 1].map((part) => skyColour(k, camera.night, part));
    k.drawRect({
      pos: k.vec2(0, y),
      width,
      height: height - y,
      gradient: [bright.lerp(k.WHITE, 0.12), deep],
    });
    drawRow('shore', y, { scale: k.vec2(1, -0.6), opacity: 0.45 });
  });

  lake.add([
    k.swarm((batch) => {
      const time = run.calm ? 0 : k.time();
      for (let ripple = 0; ripple < width / 6 && shoreY() < height; ripple++) {
        const near = scatter(ripple, 1);
        const [x, y] = [scatter(ripple, 2) * width, shoreY() + 4 + near * (height - camera.groundY + 40)];
        const alpha = 0.3 + 0.25 * Math.sin(time * 1.5 + ripple);
        batch.sprite(GLOW, x, y, { scale: 0.4 + near, scaleY: 0.05, alpha, tint: 0xffc890, glow: true });
      }
    }),
  ]);

  const island = k.add([k.sprite('island'), k.anchor('center'), k.color(), k.scale(), k.z(Z.island)]);
  island.onUpdate(() => {
    island.color = skyColour(k, camera.night, 3).lerp(k.WHITE, 0.5);
    // It shrinks less than the tower as the camera draws back, so that the festival stays in sight.
    island.scale = k.vec2(k.camScale().x ** -0.6);
  });
}
