import { TURN } from '../../../../core/angles.js';
import { times } from '../../../../core/times.js';
import { AIR, type Contact, contactAt, fly, foresee, heightOver } from '../../rules/grand-tour/flight.js';
import { bearing } from '../../rules/grand-tour/geometry.js';
import type { Hoop, TourState } from '../../rules/grand-tour/state.js';
import { closenessOf } from '../../rules/grand-tour/survey.js';

const URGENT_TICKS = 50;
const HORIZON_TICKS = 110;
const DODGE_TICKS = 24;
const WAY_OUT_TICKS = 150;

/** A slow sinking in the air is the price of a low orbit, so it is an alarm only near its end. */
export const isUrgent = ({ host, probe }: TourState, crashTick: number, contact: Contact): boolean =>
  !!crashTick && (crashTick < URGENT_TICKS || contact === 'rock' || !host || heightOver(host, probe) > AIR);

/** Whether a thrust at the hoop from now on would take the probe through it. */
function canLeave(state: TourState, hoop: Hoop): boolean {
  const craft = { ...state.probe };
  for (let ahead = 0; ahead < WAY_OUT_TICKS; ahead++) {
    const contact = contactAt(state, craft, fly(state, craft, bearing(craft, hoop), ahead), ahead);
    if (contact && contact !== 'gap') return contact === 'hoop';
  }
  return false;
}

/** The direction in which a beginner should thrust now: away from a crash, out through the hoop, or down for a first dive. */
export function adviceOf(state: TourState): number | undefined {
  const { host, probe, openHoop, stop } = state;
  let contact: Contact;
  const crashTickAfter = (thrust: number | null): number =>
    foresee(state, HORIZON_TICKS, (_craft, _ahead, met) => (contact = met), thrust, DODGE_TICKS);
  if (isUrgent(state, crashTickAfter(null), contact)) {
    // From straight up, or in open space from the probe's right.
    const first = host ? bearing(host, probe) : Math.atan2(probe.vx, -probe.vy);
    return times(8, (at) => first + ((at % 2 ? at + 1 : -at) * TURN) / 16).find(
      (way) => !crashTickAfter(way),
    );
  }
  if (!host) return;
  if (openHoop) return canLeave(state, openHoop) ? bearing(probe, openHoop) : undefined;
  if (!stop && host.unseen && closenessOf(host, state) < 3) return bearing(probe, host);
}
