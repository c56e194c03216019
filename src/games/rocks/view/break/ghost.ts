import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { smooth } from '../../../../kit/motion.js';
import { outlined, roundedBox, sprite, stroke } from '../../../../kit/paint.js';
import { CUE_ROCK } from '../../rules/break/racks.js';
import { BUBBLE } from '../art.js';
import { WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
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
const keys = (fireMark: string): Sprite =>
  sprite(150, 36, (context) => {
    for (const cap of [
      roundedBox(-72, -15, 30, 30, 7),
      roundedBox(-36, -15, 72, 30, 7),
      roundedBox(42, -15, 30, 30, 7),
    ])
      outlined(context, cap, '#0c1828', '#fff', 2);
    stroke(context, `M-54-6l-7 6 7 6M54-6l7 6-7 6${fireMark}`, '#fff', 2.5);
  });
const KEYS = { keyboard: keys('M-18-2v6h36v-6'), gamepad: keys('M-6 7 0-8 6 7M-3 2h6') };

/** Shows the next move, until the first few shots have been fired. */
export function addGhost({ k, run, upright }: Table): void {
  function drawHand(batch: Batch, beat: number): void {
    const { ship, shotsFired } = run.state;
    if (run.fingers.length) return;
    // It taps the rock for the first shot. After that it pulls back from the ship, and lets go.
    const tip = shotsFired ? along(ship, ship.angle + 1.9, 75 * smooth(beat * 1.6)) : CUE_ROCK;
    const lift = smooth((beat - 0.65) * 5);
    shine(batch, BUBBLE, tip, WHITE, 1 - lift, 0.3 + lift);
    batch.sprite(HAND, tip.x, tip.y, {
      angle: upright - 0.5,
      scale: 0.9 + 0.2 * lift,
      alpha: 0.95 - 0.5 * lift,
    });
  }

  function draw(batch: Batch): void {
    const { device, state } = run;
    const beat = (k.time() / 1.4) % 1;
    if (!device || state.shotsFired > 1 || state.ship.reload) return;
    if (device === 'touch' || (device === 'keyboard' && !state.shotsFired)) drawHand(batch, beat);
    if (device === 'touch') return;
    const { x, y } = along(state.ship, upright + Math.PI / 2, 60);
    batch.sprite(KEYS[device], x, y, { angle: upright, scale: beat < 0.25 ? 0.76 : 0.8, alpha: 0.9 });
  }
  k.add([k.swarm(draw), k.z(LAYER.points)]);
}
