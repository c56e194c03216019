import type { Batch } from '../../../../contract/swarm.js';
import { TURN, wrapAngle } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { approach, clamp } from '../../../../kit/motion.js';
import { distance, isLoose } from '../../rules/break/balls.js';
import { firstGeneration } from '../../rules/break/chains.js';
import { AIMING_TICKS, isSlowed, RELOAD_TICKS, placeAfter, SHIELD_RADIUS } from '../../rules/break/ship.js';
import { forecast } from '../../rules/break/sight.js';
import { heatOf, PRIZES } from '../../rules/break/streak.js';
import { BUBBLE, CHIP, GLOW, HERO_SIZE, SHIP, SPARK } from '../art.js';
import { FRIENDLY, HOSTILE, WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
import { DOT, HEAT, MINE, TAIL } from './art.js';
import { aimOf } from './pointing.js';
import { along, bearing, leadOf, onTable, shine, type Table } from './table.js';

const DOT_PITCH = 13;
const REBOUND_LENGTH = 190;
const RING_DOTS = 36;
const COASTING_TICKS = 60;
const MOODS = {
  heated: 'happy',
  prize: 'thrilled',
  downed: 'thrilled',
  cooled: 'glum',
  saved: 'hurt',
} as const;

export function addShip({ k, run, grid }: Table): void {
  const { ship } = run.state;
  const pictureNow = run.own.hero?.reacting(k, run, MOODS, HERO_SIZE, { nose: WHITE });
  const hull = k.add([k.painted(SHIP), k.pos(), k.rotate(0), k.z(LAYER.crafts)]);
  let aim = ship.angle;
  let heading = aim;

  hull.onUpdate(() => {
    const lead = leadOf(run);
    const finger = run.fingers.at(-1);
    if (finger) aim = aimOf(run.state, finger);
    else if (run.hover && run.state.shotsFired)
      aim = bearing(ship, onTable(run.hover, k.width(), k.height()));
    else aim = ship.angle;
    heading = aim + approach(wrapAngle(heading - aim), 0, 35, k.dt());
    hull.moveTo(ship.x + ship.vx * lead, ship.y + ship.vy * lead);
    hull.angle = k.rad2deg(heading);
    if (pictureNow) hull.picture = pictureNow();
    hull.hidden = ship.wrecked > 0;
  });

  function dots(
    batch: Batch,
    from: Vector,
    to: Vector,
    colour: number,
    alpha: number,
    size: number,
    most = 900,
  ): void {
    const way = bearing(from, to);
    const length = Math.min(most, distance(from, to));
    for (let gone = 20 + (run.calm ? 0 : (k.time() * 30) % DOT_PITCH); gone < length; gone += DOT_PITCH)
      shine(batch, DOT, along(from, way, gone), colour, alpha * clamp(3 - (3 * gone) / most), size);
  }

  /** The shot's line, then the line of the rock that it would launch, and a ring round what that would break. */
  function drawSight(batch: Batch): void {
    const [hit, ...path] = forecast(run.state, aim);
    const alpha = ship.reload ? 0.4 : 1;
    // A faint ship stands where the recoil would leave this one.
    if (!ship.reload)
      shine(
        batch,
        hull.picture,
        placeAfter(ship, aim, COASTING_TICKS),
        FRIENDLY,
        isSlowed(run.state) ? 0.45 : 0.2,
        0.7,
        aim,
      );
    dots(batch, hull.pos, hit, WHITE, alpha * (path.length ? 0.9 : 0.5), 0.55);
    if (!hit.ball) return;
    if (!isLoose(hit.ball)) {
      for (const arm of [1, -1]) shine(batch, SPARK, hit, HOSTILE, 1, 1.1, aim + arm * 0.8, 2);
      return;
    }
    const generation = firstGeneration(run.state, hit.ball);
    shine(batch, BUBBLE, hit.ball, WHITE, alpha, (hit.ball.radius + 7) / 45);
    let from: Vector = hit.ball;
    path.forEach((end, banks) => {
      const colour = HEAT[generation + banks];
      const most = banks ? REBOUND_LENGTH : undefined;
      dots(batch, from, end, colour, alpha, 0.85, most);
      if (end.ball && distance(from, end) < (most ?? Infinity)) {
        shine(batch, CHIP, end, colour, alpha, 1.2, bearing(from, end));
        shine(batch, GLOW, end.ball, colour, alpha * 0.8, end.ball.radius / 12);
      }
      from = end;
    });
  }

  function drawLights(batch: Batch): void {
    const { pos } = hull;
    const heat = heatOf(run.state);
    const colour = heat ? HEAT[2] : FRIENDLY;
    if (ship.wrecked)
      return shine(
        batch,
        BUBBLE,
        pos,
        FRIENDLY,
        1 - ship.wrecked / 40,
        (SHIELD_RADIUS + 3 * ship.wrecked) / 45,
      );
    grid.press(pos.x, pos.y, 0, isSlowed(run.state) ? 220 : 90, -8, colour, 0.5);
    shine(batch, GLOW, pos, colour, 0.5, 1.6 + heat / 3);
    shine(
      batch,
      TAIL,
      pos,
      FRIENDLY,
      0.8,
      Math.hypot(ship.vx, ship.vy) * 0.8,
      Math.atan2(ship.vy, ship.vx),
      0.5,
    );
    shine(
      batch,
      BUBBLE,
      pos,
      colour,
      heat >= PRIZES.shield ? 1 : clamp(ship.shield / 60),
      (SHIELD_RADIUS + 2) / 45,
    );
    for (const side of heat >= PRIZES.triple ? [-1, 1] : [])
      shine(batch, CHIP, along(pos, heading + 1.2 * side, 22), colour, 1, 1.2, heading);
    if (heat >= PRIZES.explosive) shine(batch, MINE, along(pos, heading, 32), WHITE, 1, 0.55, 5 * k.time());
    // The ring fills during a reload, and drains while the table is slowed.
    const ring = ship.reload ? 1 - ship.reload / RELOAD_TICKS : ship.aiming && 1 - ship.aiming / AIMING_TICKS;
    for (let dot = 0; dot < RING_DOTS * ring; dot++)
      shine(batch, DOT, along(pos, heading - (dot * TURN) / RING_DOTS, 34), colour, 0.9, 0.6);
    if (!run.state.outcome) drawSight(batch);
  }

  k.add([k.swarm(drawLights), k.z(LAYER.crafts - 0.5)]);
}
