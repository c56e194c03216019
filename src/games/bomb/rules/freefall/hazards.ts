import { CORE, inShaft, MIDDLE } from './rock.js';
import { addBomb, breakChain, canBeStomped, type FreefallState, type Hazard, type Spout } from './state.js';

/** Nothing hurts, and the grinder only follows, before this tick. */
export const OPENING_TICKS = 600;
/** The grinder is never further than this above the miner. */
export const LEASH = 86;
export const SPOUT_REACH = 76;
export const SPOUT_TICKS = { cycle: 130, warning: 45, jet: 60 };
const SPOUT_HALF_HEIGHT = 9;
const SAFE_TICKS = 150;
const HELD_TICKS = 12;
const RECOIL = -3.2;
const FIRST_SPEED = 0.14;
const SPEED_GAIN = { tick: 1 / 60000, row: 1 / 21000 };
const BRAKED = 0.6;
const SPARE_WAIT_TICKS = 24;
const SPARE_ASIDE = 22;

export function hurt(state: FreefallState, by: Hazard): void {
  const { miner, tick } = state;
  if (tick < miner.safeUntil) return;
  miner.safeUntil = tick + SAFE_TICKS;
  state.heldUntil = tick + HELD_TICKS;
  breakChain(state);
  state.hurtBy = by;
  state.cues.push({ type: 'hurt', by });
  if (--state.hearts === 0) state.outcome = 'over';
}

/** It backs off after a bite, so that one mistake costs one heart. Returns whether it has bitten. */
export function grind(state: FreefallState): boolean {
  const { grinder, miner, tick, relics } = state;
  const speed =
    tick < OPENING_TICKS
      ? 0
      : (FIRST_SPEED + tick * SPEED_GAIN.tick + miner.y * SPEED_GAIN.row) *
        (relics.includes('brake') ? BRAKED : 1);
  grinder.vy = Math.min(speed, grinder.vy + 0.06);
  grinder.y += grinder.vy;
  if (grinder.vy >= 0) grinder.y += Math.max(0, miner.y - LEASH - grinder.y) * 0.2;
  if (miner.y - 6 > grinder.y) return false;
  hurt(state, 'grinder');
  grinder.vy = RECOIL;
  return true;
}

/** Drops a bomb beside a miner who has none in reach, and none at work. */
export function dropSpare(state: FreefallState): void {
  const { miner, bombs, charges, grinder } = state;
  const hasBomb =
    (!miner.diving && miner.vy > 3) ||
    miner.y > CORE - 200 ||
    charges.some(({ blowsAt }) => blowsAt) ||
    bombs.some((bomb) =>
      canBeStomped(bomb)
        ? Math.abs(bomb.x - miner.x) < 64 &&
          (bomb.vy > 2 || (bomb.y > miner.y - 24 && bomb.y < miner.y + (miner.grounded ? 60 : 170)))
        : bomb.phase !== 'buried',
    );
  state.stranded = hasBomb ? 0 : state.stranded + 1;
  if (state.stranded < SPARE_WAIT_TICKS) return;
  // Toward the next buried bomb, so that spares lead back to the way down.
  const next = bombs.find(({ y }) => y > miner.y + 20)?.x ?? MIDDLE;
  const x = inShaft(miner.x + (next < miner.x ? -SPARE_ASIDE : SPARE_ASIDE), 10);
  const spare = addBomb(state, x, grinder.y, 'loose');
  spare.vy = 4;
  spare.skips = -1;
  state.cues.push({ type: 'spare', x, y: spare.y });
}

/** The ticks since its jet began. It is negative during the warning. */
export const spoutAge = ({ offset }: Spout, tick: number): number =>
  ((tick + offset) % SPOUT_TICKS.cycle) - SPOUT_TICKS.warning;

export function spout(state: FreefallState): void {
  const { miner } = state;
  for (const vent of state.spouts) {
    const age = spoutAge(vent, state.tick);
    if (age < 0 || age >= SPOUT_TICKS.jet) continue;
    const away = Math.abs(vent.y - miner.y);
    if (age === 0 && away < 120) state.cues.push({ type: 'spouted' });
    if (away < SPOUT_HALF_HEIGHT && Math.abs(vent.x - miner.x) < Math.min(SPOUT_REACH, age * 8))
      hurt(state, 'spout');
  }
}
