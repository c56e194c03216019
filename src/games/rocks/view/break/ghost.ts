import type { Batch } from '../../../../contract/swarm.js';
import { smooth } from '../../../../kit/motion.js';
import { fill, outlined, roundedBox, sprite, stroke } from '../../../../kit/paint.js';
import { isLoose } from '../../rules/break/balls.js';
import { WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
import { BUBBLE } from './art.js';
import { along, shine, type Table } from './table.js';

/** It points at the origin. */
const HAND = sprite(90, 130, (context) =>
  outlined(
    context,
    'M-5 5a5 5 0 0 1 10 0v17q5-5 9 1 6-4 9 3 7-2 8 5v13q0 9-5 16H3L-15 38q-3-9 5-6l5 5z',
    '#fff',
    '#0c1828',
    2,
  ),
);
const key = (width: number, mark: string) =>
  sprite(width + 4, 36, (context) => {
    const cap = roundedBox(-width / 2, -15, width, 30, 7);
    fill(context, cap, '#0c1828');
    stroke(context, cap, '#fff', 2);
    stroke(context, mark, '#fff', 2.5);
  });
const ARROW = key(30, 'M3-6-4 0l7 6');
const SPACE = key(76, 'M-18-2v6h36v-6');
const PAD_BUTTON = key(30, 'M-6 7 0-8 6 7M-3 2h6');

/** Shows the next move, until the first few shots have been fired. */
export function addGhost({ k, run, upright }: Table): void {
  function drawHand(batch: Batch, beat: number): void {
    const { balls, shotsFired } = run.state;
    const target = balls.find(isLoose);
    if (!target || run.fingers.length) return;
    // It taps for the first shot. After that it drags to a rock, and lets go.
    const tip = along(target, upright + 0.6, shotsFired ? 90 * (1 - smooth(beat * 1.6)) : 0);
    const lift = smooth((beat - 0.65) * 5);
    shine(batch, BUBBLE, tip, WHITE, 1 - lift, 0.3 + lift);
    batch.sprite(HAND, tip.x, tip.y, {
      angle: upright - 0.5,
      scale: 0.9 + 0.2 * lift,
      alpha: 0.95 - 0.5 * lift,
    });
  }

  function drawKeys(batch: Batch, beat: number): void {
    const { ship, shotsFired } = run.state;
    const below = along(ship, upright + Math.PI / 2, 58);
    const fire = run.device === 'gamepad' ? PAD_BUTTON : SPACE;
    batch.sprite(fire, below.x, below.y, { angle: upright, scale: beat < 0.25 ? 0.88 : 1, alpha: 0.9 });
    for (const angle of [upright, upright + Math.PI]) {
      const { x, y } = along(below, angle, -fire.width / 2 - 20);
      batch.sprite(ARROW, x, y, { angle, alpha: shotsFired ? 0.9 : 0.4 });
    }
  }

  function draw(batch: Batch): void {
    const { shotsFired, chains, ship } = run.state;
    const beat = (k.time() / 1.4) % 1;
    if (!run.device || shotsFired > 1 || chains.length || ship.reload) return;
    if (run.device !== 'gamepad') drawHand(batch, beat);
    if (run.device !== 'touch') drawKeys(batch, beat);
  }
  k.add([k.swarm(draw), k.z(LAYER.points)]);
}
