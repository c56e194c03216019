import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { HOOP, TAIL, WIND as CURRENT } from '../../rules/grand-tour/flight.js';
import { wrap } from '../../rules/grand-tour/geometry.js';
import type { Hoop, Rock, Wind } from '../../rules/grand-tour/state.js';
import * as art from './art.js';
import { FUEL, GOLD, WHITE, WIND } from './colours.js';
import { drawCone, isInView, lagOf, polar, put, shine, shown, streak, type View } from './draw.js';
import { drawRock } from './hazards.js';

/** The first are drawn as haze and the rest as streaks: taking turns would cost a draw call for each. */
const GUSTS = 260;
const HAZY_GUSTS = 65;

const headingOf = ({ vx, vy }: Wind | Rock): number => Math.atan2(vy, vx);

function drawWind(batch: Batch, view: View, wind: Wind, clock: number): void {
  const angle = headingOf(wind);
  if (!isInView(view, polar(wind, angle, wind.length / 2), wind.length / 2 + 90)) return;
  for (let at = 0; at < GUSTS; at++) {
    const far = wrap(Math.sin(at) * 1e5 + clock * (4 + (at % 4)), wind.length);
    const place = polar(
      polar(wind, angle, far),
      angle + Math.PI / 2,
      CURRENT.halfWidth * Math.sin(at * 2.4 + far / 300),
    );
    const alpha = Math.min(1, far / 90, (wind.length - far) / 90);
    if (!isInView(view, place, 90)) continue;
    if (at < HAZY_GUSTS) shine(batch, place, 110, WIND, 0.13 * alpha);
    else streak(batch, art.THREAD, place, polar(place, angle, -20 - (at % 7) * 8), WIND, 0.5 * alpha);
  }
}

function drawHoop(batch: Batch, hoop: Hoop, isOpen: boolean, clock: number): void {
  const { angle } = hoop;
  put(batch, art.HOOP, hoop, HOOP.radius / 50, angle, isOpen ? WHITE : 0x6080ff, isOpen ? 1 : 0.5);
  if (!isOpen) return;
  shine(batch, hoop, 90, GOLD, 0.5);
  drawCone(batch, polar(hoop, angle, 30), angle + Math.PI, HOOP.funnel, 2 * HOOP.funnel, GOLD, 0.4);
  for (const at of [0, 1, 2]) {
    const share = ((clock / 20 + at) % 3) / 3;
    put(batch, art.CHEVRON, polar(hoop, angle, 80 * share - 45), 1, angle, WHITE, Math.sin(share * Math.PI));
  }
}

function drawComet(batch: Batch, head: Vector, back: number, clock: number): void {
  drawCone(batch, head, back, 1.3 * TAIL.length, 2.8 * TAIL.halfWidth, FUEL);
  shine(batch, head, 60, FUEL, 0.9);
  for (let at = 0; at < 50; at++) {
    const share = wrap(at * 0.618 + clock / 200, 1);
    shine(
      batch,
      polar(head, back + 0.2 * Math.sin(at * 5), share * TAIL.length),
      3 + (at % 3),
      WHITE,
      1 - share,
    );
  }
}

/** All that lies between worlds. */
export function drawWay(batch: Batch, view: View): void {
  const { run, state } = view;
  const clock = state.clock + lagOf(run);
  for (const wind of state.winds) drawWind(batch, view, wind, clock);
  for (const hoop of state.hoops)
    if (!hoop.isTaken && isInView(view, hoop, HOOP.funnel))
      drawHoop(batch, hoop, hoop === state.openHoop, clock);
  state.motes.forEach((mote, at) => {
    if (mote.isTaken || !isInView(view, mote, 40)) return;
    const pulse = Math.sin(clock / 12 - at);
    const rim = mote.isRich ? FUEL : GOLD;
    const piece = run.own.pieces?.[Number(mote.isRich)]?.sprite(mote.isRich ? 32 : 24, { rim });
    shine(batch, mote, (mote.isRich ? 36 : 20) + 4 * pulse, rim, 0.7);
    if (piece) return put(batch, piece, mote, 1 + pulse / 20);
    shine(
      batch,
      mote,
      (mote.isRich ? 15 : 4) + pulse,
      mote.isRich ? WHITE : 0xfff0c0,
      1,
      mote.isRich ? art.SPARK : art.DOT,
    );
  });
  for (const rock of [...state.farRocks, ...state.rocks]) {
    if (!isInView(view, rock, TAIL.length)) continue;
    const place = state.rocks.includes(rock) ? shown(run, rock) : rock;
    if (rock.isComet) drawComet(batch, place, headingOf(rock) + Math.PI, clock);
    drawRock(batch, run.own, place, rock.radius, rock.radius);
  }
}
