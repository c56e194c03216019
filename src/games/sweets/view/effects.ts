import type { Color } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Burst } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { ring, twinkle } from '../../../kit/lights.js';
import { smooth } from '../../../kit/motion.js';
import { fill, roundedBox, sprite } from '../../../kit/paint.js';
import { addPoints } from '../../../kit/points.js';
import { colOf, rowOf } from '../rules/board.js';
import type { Blast, Mouthful } from '../rules/eating.js';
import type { SweetsState } from '../rules/state.js';
import { LOOKS, spriteOf } from './art/sweets.js';
import type { Feast } from './feast.js';
import { LAYER } from './layers.js';
import type { Layout } from './layout.js';

type Run = RunView<SweetsState>;

const BEAM_SECONDS = 0.35;
const CONFETTI_SECONDS = 1.2;
const POINTS = { size: 0.52, edge: '#a8175a' };
const SPRINKLE = sprite(0.2, 0.09, (context) =>
  fill(context, roundedBox(-0.1, -0.045, 0.2, 0.09, 0.045), '#fff'),
);
const CRUMBS: Burst = { sprite: SPRINKLE, count: 7, speed: 4.5, seconds: 0.55, drag: 3, gravity: 7, spin: 9 };
const RING: Burst = { sprite: ring(2), count: 1, speed: 0, seconds: 0.4, endScale: 4, tints: [0xffb62e] };
const CHEER = {
  sprite: twinkle(0.4),
  count: 26,
  seconds: 1,
  drag: 3,
  endScale: 0.3,
  tints: [0xffc233, 0xffffff, 0xff7aa8],
};

/** The picture's answer to each mouthful. All of it is hidden with the board, in a pause. */
export function addEffects(k: Kaboom, run: Run, feast: Feast): void {
  const { state, particles } = run;
  const pointOf = (cell: number): Vector => ({ x: colOf(state, cell), y: rowOf(state, cell) });
  const beams = k.add(['concealable', k.z(LAYER.beams)]);
  const showPoints = addPoints(k, POINTS, [{ id: 'concealable' }, k.z(LAYER.points)]);
  k.add(['concealable', k.swarm((batch) => feast.draw(batch, k.time(), run.calm)), k.z(LAYER.flights)]);
  k.add(['concealable', k.swarm((batch) => particles.draw(batch)), k.z(LAYER.particles)]);

  function ripple(cell: number, radius: number): void {
    const { x, y } = pointOf(cell);
    particles.emit(x, y, { ...RING, scale: radius / 4 });
  }

  function addBeam({ x, y }: Vector, isAcross: boolean): void {
    const length = isAcross ? state.cols : state.rows;
    const middle = isAcross ? k.pos((length - 1) / 2, y) : k.pos(x, (length - 1) / 2);
    const beam = beams.add([middle, k.rotate(isAcross ? 0 : 90), k.timer()]);
    const addBand = (girth: number, color: Color): void => {
      const band = beam.add([k.rect(length, girth), k.anchor('center'), k.color(color), k.opacity(0.8)]);
      beam.tween(girth, 0, BEAM_SECONDS, (height) => (band.height = height), smooth);
    };
    addBand(0.9, k.rgb(111, 196, 255));
    addBand(0.4, k.WHITE);
    beam.wait(BEAM_SECONDS, () => beam.destroy());
  }

  function blast({ cell, special, reach }: Blast): void {
    if (special === 'wrapped') ripple(cell, 1.9);
    else if (special === 'star') for (const other of reach) ripple(other, 0.7);
    else addBeam(pointOf(cell), special === 'striped-row');
  }

  /** Returns the middle of what was eaten. */
  function serve(eaten: Mouthful['eaten']): Vector {
    const middle = { x: 0, y: 0 };
    [...eaten].forEach(([cell, sweet], order) => {
      const { x, y } = pointOf(cell);
      middle.x += x / eaten.size;
      middle.y += y / eaten.size;
      feast.serve(spriteOf(sweet), { x, y }, k.time() + (0.12 * order) / eaten.size);
      particles.emit(x, y, {
        ...CRUMBS,
        count: eaten.size > 12 ? 3 : CRUMBS.count,
        tints: LOOKS[sweet.kind].crumbs,
      });
    });
    return middle;
  }

  run.onCue((cue) => {
    if (cue.type !== 'ate') return;
    showPoints(cue.points, serve(cue.eaten), cue.step > 1 ? 0xffe14d : 0xffffff);
    for (const cell of cue.made.keys()) ripple(cell, 0.9);
    cue.blasts.forEach(blast);
    if (cue.blasts.length) k.shake(cue.blasts.some(({ special }) => special === 'star') ? 0.07 : 0.04);
  });
}

export function cheer({ particles }: Run, mouth: Vector, { hero }: Layout): void {
  particles.emit(mouth.x, mouth.y, { ...CHEER, speed: hero.size * 3 });
}

export function addConfetti(k: Kaboom, run: Run, { width, height, board }: Layout): void {
  const burst = {
    sprite: SPRINKLE,
    count: 2,
    speed: height / 2,
    seconds: 1.3,
    gravity: height,
    spin: 9,
    scale: height / 5,
    tints: LOOKS['rainbow-cake'].crumbs,
  };
  k.onUpdate(() => {
    if (run.calm || run.sinceEnd >= CONFETTI_SECONDS) return;
    for (let thrown = 0; thrown < k.dt() * 90; thrown++)
      run.particles.emit(run.random.between(0, width) - board.x, -board.y - 0.5, burst);
  });
}
