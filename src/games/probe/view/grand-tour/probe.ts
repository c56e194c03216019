import type { GameObjRaw } from 'kaboom';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { times } from '../../../../core/times.js';
import { type Contact, foresee, heightOver } from '../../rules/grand-tour/flight.js';
import { bearing } from '../../rules/grand-tour/geometry.js';
import { rules } from '../../rules/grand-tour/rules.js';
import { FULL_TANK, PANELS } from '../../rules/grand-tour/state.js';
import { LOW_BATTERY } from '../../rules/grand-tour/step.js';
import { closenessOf } from '../../rules/grand-tour/survey.js';
import { isUrgent } from './advice.js';
import * as art from './art.js';
import { BAND_COLOURS, DANGER, FUEL, GOLD, NIGHT, WHITE } from './colours.js';
import { arc, drawCone, polar, put, shine, shown, streak, type Run, type View } from './draw.js';

const FORECAST_TICKS = 4 * TICKS_PER_SECOND;
const TICKS_A_DOT = 6;
const REDDENING_TICKS = 90;
const SINKING = 0xffb070;
const TRAIL_POINTS = 44;
/** A host's picture is as large as our probe seems, and the panels, which are its lives, move out to its edge. */
const HERO = { size: 28, panelsOut: 7 };
const MOODS = {
  mote: 'happy',
  threaded: 'happy',
  slung: 'happy',
  found: 'thrilled',
  surveyed: 'thrilled',
  batteryLow: 'glum',
  warned: 'hurt',
  crashed: 'hurt',
} as const;

function drawForecast(batch: Batch, { state }: View): void {
  const path: (Vector & { contact: Contact })[] = [];
  const crashTick = foresee(state, FORECAST_TICKS, ({ x, y }, _ahead, contact) =>
    path.push({ x, y, contact }),
  );
  const end = path.at(-1);
  const isAlarm = isUrgent(state, crashTick, end?.contact);
  path.forEach((place, ahead) => {
    // The dots keep their places in space while the probe eats them.
    if ((state.clock + ahead) % TICKS_A_DOT) return;
    const isLast = crashTick && crashTick - ahead < REDDENING_TICKS;
    const plain = place.contact === 'gap' || end?.contact === 'hoop' ? GOLD : WHITE;
    const tint = isLast ? (isAlarm ? DANGER : SINKING) : plain;
    if (isLast && isAlarm) put(batch, art.DOT, place, 0.8, 0, tint);
    else put(batch, art.DOT, place, 0.68 - ahead / 800, 0, tint, 1.2 - ahead / FORECAST_TICKS);
  });
  if (isAlarm && end) put(batch, art.CROSS, end, 0.8);
}

/** The trail, the survey's beam, the flame, and the gauges that matter now. */
function drawLights(batch: Batch, { k, run, state }: View): void {
  const { host, thrust, fuel, battery, shield } = state;
  const probe = shown(run, state.probe);
  const tint = (host && BAND_COLOURS[closenessOf(host, state)]) ?? FUEL;
  [...state.route.slice(-TRAIL_POINTS, -1), probe].forEach((place, at, trail) => {
    if (at) streak(batch, art.STROKE, trail[at - 1], place, tint, 0.8 * (at / trail.length) ** 2);
  });
  if (host) {
    const [down, height] = [bearing(probe, host), heightOver(host, probe)];
    drawCone(batch, probe, down, height + 45, state.instruments.includes('lens') ? 90 : 44, tint, 0.5);
    shine(batch, polar(probe, down, height + 4), 20, tint, 0.6);
  }
  // A dark ground keeps the probe clear of whatever is behind it.
  put(batch, art.GLOW, probe, 0.7, 0, NIGHT);
  shine(batch, probe, 22, WHITE, 0.8);
  if (thrust !== null) {
    const far = (fuel ? 70 : 30) + 6 * Math.sin(k.time() * 50);
    drawCone(batch, probe, thrust + Math.PI, far, 26, 0xff9c40);
    drawCone(batch, probe, thrust + Math.PI, far * 0.7, 12, WHITE);
    arc(batch, art.THREAD, probe, 26, -TURN / 4, (TURN * fuel) / FULL_TANK, FUEL, 0.7);
  }
  if (battery < LOW_BATTERY)
    arc(batch, art.STROKE, probe, 32, -TURN / 4, (TURN * battery) / LOW_BATTERY, DANGER, 1);
  if (shield) shine(batch, probe, 22, WHITE, Math.min(0.35, shield / 120), art.WAVE);
}

/** The probe wears the metal of the best medal that its pilot has won. */
export const panelOf = ({ best }: Run): Sprite =>
  art.PANELS[rules.medals?.filter((score) => best >= score).length ?? 0];

export function addProbe(view: View, space: GameObjRaw): void {
  const { k, run, state } = view;
  space.add([
    k.swarm((batch) => {
      drawLights(batch, view);
      drawForecast(batch, view);
    }),
  ]);
  const craft = space.add([k.pos(), k.rotate(0), k.scale(1.1)]);
  const hero = run.own.hero?.reacting(k, run, MOODS, HERO.size);
  const panels = times(PANELS + 1, () => craft.add([k.painted(panelOf(run)), k.pos(), k.rotate(0)]));
  const hull = craft.add([k.painted(art.HULL), k.rotate(0)]);
  craft.onUpdate(() => {
    const { x, y } = shown(run, state.probe);
    craft.moveTo(x, y);
    craft.angle = k.time() * 40;
    panels.forEach((panel, at) => {
      panel.hidden = at >= state.panels;
      panel.angle = (360 * at) / Math.max(PANELS, state.panels);
      if (hero) panel.pos = k.Vec2.fromAngle(panel.angle).scale(HERO.panelsOut);
    });
    if (!hero) return;
    hull.picture = hero();
    hull.angle = -craft.angle;
  });
}
