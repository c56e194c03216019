// Answers to the rules' cues. None of it matters to the run, so a seek may pass over it.
import type { Burst, Kaboom, RunView } from 'arcade-elements/kit';
import { type State, type Storey, topOf } from '../rules/state.js';
import { floorY, GLOW, PETAL, RAY, SPARK, Z } from './shared.js';
import { storeyLook } from './tower.js';

const GOLD = [0xffe9a8, 0xffc45c, 0xff9a3c];
const FIREWORK_TINTS = [0xffc45c, 0xff6f91, 0x6fe3ff, 0x9dff9a, 0xc79bff];
const LIGHT: Burst = { sprite: SPARK, glow: true, endScale: 0.3 };
const FLASH: Burst = { sprite: GLOW, glow: true, count: 1, speed: 0, endScale: 1.6, alpha: 0.4 };

/** Somewhere beside the tower, and of one size on the screen however far the camera has drawn back. */
export function launchFirework(k: Kaboom, { burst, random, state }: RunView<State>): void {
  const size = 1 / k.camScale().x;
  // In play it bursts above the crane.
  const lowest = state.outcome ? 0 : 0.34;
  const across = random.pick([-1, 1]) * random.between(0.22, 0.4) * k.width();
  const { x, y } = k.camPos().add(across * size, -random.between(lowest, 0.42) * k.height() * size);
  const tints = [random.pick(FIREWORK_TINTS)];
  const shell = { ...LIGHT, seconds: 1.6, drag: 2.6, gravity: 36 * size };
  burst(x, y, { ...shell, sprite: RAY, count: 80, speed: 270 * size, scale: size, tints });
  burst(x, y, { ...shell, count: 20, speed: 300 * size, scale: 0.6 * size, tints: GOLD });
  burst(x, y, { ...FLASH, scale: 3 * size, tints });
}

export function addEffects(k: Kaboom, run: RunView<State>): void {
  const { state } = run;

  function tumble(piece: Storey, level: number, side: number, isWhole: boolean): void {
    const place = k.vec2(piece.x, floorY(level));
    const debris = k.add([k.pos(place), k.rotate(0), k.z(Z.debris), storeyLook(k, piece, isWhole)]);
    const fall = (seconds: number): void => {
      debris.pos = place.add(side * 70 * seconds, 450 * seconds ** 2 - 40 * seconds);
      debris.angle = run.calm ? 0 : side * 170 * seconds;
    };
    k.tween(0, 2, 2, fall).onEnd(() => debris.destroy());
    run.burst(place.x, place.y, {
      count: 16,
      scale: 0.6,
      gravity: 500,
      tints: [0xd8433b, 0x2a8c8c, 0xffe0b0],
    });
    k.shake(isWhole ? 7 : 1.5);
  }

  function celebrate(points: number, streak: number): void {
    const { x, width } = topOf(state);
    const y = floorY(state.tower.length - 0.5);
    for (const side of [-1, 1]) {
      const spray = { ...LIGHT, count: 12 + 2 * Math.min(streak, 8), speed: 260, seconds: 0.9, tints: GOLD };
      run.burst(x + (side * width) / 2, y, { ...spray, angle: side < 0 ? Math.PI : 0, spread: 1.8 });
    }
    run.burst(x, y, { ...FLASH, scale: 4, tints: GOLD });
    // It stands beside the tower, where it can't hide the next storey.
    const plaque = k.add([
      k.rect(76, 46, { radius: 9 }),
      k.color(168, 36, 44),
      k.outline(2, k.rgb(255, 214, 140)),
      k.pos(x + (streak % 2 ? 1 : -1) * (width / 2 + 72), y + 12),
      k.anchor('center'),
      k.scale(),
      k.z(Z.load),
    ]);
    for (const [text, size, lineY] of [
      [run.say('perfect'), 15, -11],
      [`+${points}`, 23, 9],
    ] as const)
      plaque.add([k.text(text, { size, font: 'Georgia, serif' }), k.pos(0, lineY), k.anchor('center')]);
    const pop = (life: number): void => {
      plaque.scale = k.vec2(run.calm ? 1 : k.easings.easeOutBack(Math.min(1, life * 5, (1 - life) * 7)));
    };
    k.tween(0, 1, 1, pop).onEnd(() => plaque.destroy());
  }

  run.onCue((cue) => {
    if (cue === 'milestone') for (const at of [0, 1, 2, 3]) k.wait(at * 0.3, () => launchFirework(k, run));
    if (typeof cue === 'string') return;
    if (cue.type === 'perfect') celebrate(cue.points, cue.streak);
    else if (cue.type === 'shear') tumble(cue.piece, state.tower.length - 1, cue.side, false);
    else tumble(cue.piece, state.tower.length, cue.side, true);
  });

  // Blossom streams past for as long as a gust swings the load.
  k.loop(0.05, () => {
    if (!state.crane.gust || state.outcome || run.calm) return;
    const { x, y } = k.camPos().add(run.random.between(-0.8, 0.3) * k.width(), run.random.between(-200, 80));
    run.burst(x, y, {
      count: 2,
      speed: 70,
      vx: 420,
      vy: 40,
      drag: 0,
      seconds: 1.1,
      tints: [0xffc4dc, 0xff9ec4],
      sprite: PETAL,
      spin: 8,
    });
  });
}
