import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { TAIL, WIND as CURRENT } from '../../rules/grand-tour/flight.js';
import { wrap } from '../../rules/grand-tour/geometry.js';
import type { Mote, Rock, Wind } from '../../rules/grand-tour/state.js';
import { isOpen } from '../../rules/grand-tour/step.js';
import * as art from './art.js';
import { FUEL, GOLD, WHITE, WIND } from './colours.js';
import { isInView, lagOf, polar, put, shine, shown, streak, type View } from './draw.js';

const STREAKS = 260;

const headingOf = ({ vx, vy }: Wind | Rock): number => Math.atan2(vy, vx);

function drawWind(batch: Batch, view: View, wind: Wind, clock: number): void {
  const angle = headingOf(wind);
  for (let at = 0; at < STREAKS; at++) {
    const far = wrap(Math.sin(at) * 1e5 + clock * (4 + (at % 4)), wind.length);
    const place = polar(
      polar(wind, angle, far),
      angle + Math.PI / 2,
      CURRENT.halfWidth * Math.sin(at * 2.4 + far / 300),
    );
    const alpha = Math.min(1, far / 90, (wind.length - far) / 90);
    if (!isInView(view, place, 90)) continue;
    if (at % 4) streak(batch, art.THREAD, place, polar(place, angle, -20 - (at % 7) * 8), WIND, 0.5 * alpha);
    else shine(batch, place, 110, WIND, 0.13 * alpha);
  }
}

function drawHoop(batch: Batch, { state }: View, hoop: Mote, angle: number, clock: number): void {
  const isLit = isOpen(state, hoop);
  if (isLit) shine(batch, hoop, 90, GOLD, 0.5);
  put(batch, art.HOOP, hoop, 1, angle, isLit ? WHITE : 0x6080ff, isLit ? 1 : 0.6);
  if (!isLit) return;
  for (const at of [0, 1, 2]) {
    const share = ((clock / 20 + at) % 3) / 3;
    put(batch, art.CHEVRON, polar(hoop, angle, 70 * share - 35), 1, angle, WHITE, Math.sin(share * Math.PI));
  }
}

function drawComet(batch: Batch, head: Vector, back: number, clock: number): void {
  const { x, y } = polar(head, back, 0.6 * TAIL.length);
  batch.sprite(art.CONE, x, y, {
    angle: back,
    scale: TAIL.length / 76,
    scaleY: TAIL.halfWidth / 36,
    tint: FUEL,
    glow: true,
  });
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
  state.motes.forEach((mote, at) => {
    if (mote.isTaken || !isInView(view, mote, 90)) return;
    if (mote.sling !== undefined) return drawHoop(batch, view, mote, mote.sling, clock);
    const pulse = Math.sin(clock / 12 - at);
    shine(batch, mote, 20 + 4 * pulse, GOLD, 0.7);
    shine(batch, mote, 4.5 + pulse, 0xfff0c0, 1, art.DOT);
  });
  for (const rock of [...state.farRocks, ...state.rocks]) {
    if (!isInView(view, rock, TAIL.length)) continue;
    const place = state.rocks.includes(rock) ? shown(run, rock) : rock;
    if (rock.isComet) drawComet(batch, place, headingOf(rock) + Math.PI, clock);
    put(
      batch,
      art.ICE[Math.floor(rock.radius) % 2],
      place,
      rock.radius / 20,
      rock.radius * 9 + (clock * rock.vx) / 30,
    );
  }
}
