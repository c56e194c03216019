import { actorsFor, type Kaboom, type RunView } from 'arcade-elements/kit';
import type { EmptyComp } from 'kaboom';
import { type State, type Storey, topOf } from '../rules/state.js';
import { floorY, GLOW, STOREY_HEIGHT, Z } from './shared.js';

/** In storey.svg: a frame's width, the room beside the wall, how far an end reaches in, and the room under the floor. */
const [FRAME, EAVE, POST, BELOW] = [240, 40, 5, 8];

/** A component that draws a storey of any width, as the middle of its image and both ends. Its origin is on its floor. */
export function storeyLook(k: Kaboom, storey: Storey, hasEaves = true): EmptyComp {
  function drawSlice(from: number, width: number, x: number): void {
    const quad = k.quad(from / FRAME, 0, width / FRAME, 1);
    k.drawSprite({ sprite: 'storey', frame: +storey.isLit, quad, pos: k.vec2(x, BELOW), anchor: 'botleft' });
  }
  return {
    id: 'storey',
    draw() {
      const half = storey.width / 2;
      drawSlice(FRAME / 2 - half, storey.width, -half);
      if (!hasEaves) return;
      drawSlice(0, EAVE + POST, -half - EAVE);
      drawSlice(FRAME - EAVE - POST, EAVE + POST, half - POST);
    },
  };
}

export function addTower(k: Kaboom, run: RunView<State>): void {
  const { tower } = run.state;
  const standing = tower.length;
  const lowestShown = (): number => -(k.camPos().y + k.height() / 2 / k.camScale().y) / STOREY_HEIGHT - 2;
  const shown = (): Storey[] => tower.slice(Math.max(0, lowestShown()));

  k.add([
    k.z(Z.halo),
    k.swarm((batch) => {
      for (const [level, { x, width, isLit }] of tower.entries()) {
        if (!isLit || level < lowestShown()) continue;
        const alpha = 0.5 + 0.05 * Math.sin(k.time() * 3 + level);
        const look = { scale: 2.4 + width / 40, scaleY: 2.4, alpha, tint: 0xff8030, glow: true };
        batch.sprite(GLOW, x, floorY(level + 0.5), look);
      }
    }),
  ]);

  // `actorsFor` keeps one child for each storey that is in view.
  k.add([
    k.z(Z.tower),
    actorsFor(shown, (parent, storey) => {
      const level = tower.indexOf(storey);
      const actor = parent.add([
        k.pos(storey.x, floorY(level)),
        k.scale(),
        k.z(level),
        storeyLook(k, storey),
      ]);
      if (level >= standing && !run.calm)
        k.tween(
          k.vec2(1.1, 0.75),
          k.vec2(1),
          0.5,
          (scale) => (actor.scale = scale),
          k.easings.easeOutElastic,
        );
      return actor;
    }),
  ]);
}

/** Crowns the finished tower. */
export function addFinial(k: Kaboom, run: RunView<State>): void {
  const place = k.vec2(topOf(run.state).x, floorY(run.state.tower.length) + 1);
  const finial = k.add([k.sprite('finial'), k.pos(place), k.anchor('bot'), k.scale(0), k.z(Z.tower)]);
  finial.onUpdate(() => {
    finial.scale = k.vec2(k.easings.easeOutBack(k.clamp(run.sinceEnd * 2 - 0.4, 0, 1)));
  });
}
