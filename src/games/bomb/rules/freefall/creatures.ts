import { length, type Vector } from '../../../../core/motion.js';
import { hurt } from './hazards.js';
import { layerAt } from './rock.js';
import { addGem, bodyAt, bore, type Creature, type FreefallState, rebound, GOLD } from './state.js';

/** Each wakes once the miner is this near above it. A beetle does so at the stomp before its own bomb's. */
const WAKING_ROWS = { beetle: 42, bat: 200, imp: 70 };
const SPEED = { first: 0.5, perStratum: 0.06 };
const TOUCH_RADIUS = 11;
const TUNNEL_RADIUS = 8;

/** A beetle or a bat goes to and fro between `x` and `toX`. */
export function addCreature(
  { creatures }: FreefallState,
  kind: Creature['kind'],
  x: number,
  y: number,
  toX = x,
): void {
  creatures.push(Object.assign(bodyAt(x, y), { kind, fromX: x, toX, isAwake: false }));
}

/** Every creature that `isHit` bursts into gold, which flies to the miner. */
export function slay(state: FreefallState, isHit: (creature: Creature) => boolean): void {
  state.creatures = state.creatures.filter((creature) => {
    if (!isHit(creature)) return true;
    const { x, y } = creature;
    state.cues.push({ type: 'slain', x, y });
    for (const vx of [-2, 2]) Object.assign(addGem(state, x, y, GOLD), { flight: 1, vx, vy: -2 });
    return false;
  });
}

function move(state: FreefallState, creature: Creature, { x, y }: Vector): void {
  const speed = SPEED.first + SPEED.perStratum * layerAt(creature.y);
  if (creature.kind === 'imp') {
    const distance = length(x - creature.x, y - creature.y) + 1;
    creature.x += (speed * (x - creature.x)) / distance;
    creature.y += (speed * (y - creature.y)) / distance;
  } else {
    if (Math.abs(creature.toX - creature.x) < speed)
      [creature.toX, creature.fromX] = [creature.fromX, creature.toX];
    creature.x += speed * Math.sign(creature.toX - creature.x);
  }
  if (creature.kind === 'beetle' && state.tick % 6 === 0) bore(state, creature, TUNNEL_RADIUS);
}

/** A bat is there to be stomped. The others have spikes, and hurt a miner who has no iron boots. */
export function moveCreatures(state: FreefallState): void {
  const { miner } = state;
  for (const creature of state.creatures) {
    creature.isAwake ||= creature.y - miner.y < WAKING_ROWS[creature.kind];
    if (!creature.isAwake) continue;
    move(state, creature, miner);
    if (length(miner.x - creature.x, miner.y - creature.y) > TOUCH_RADIUS) continue;
    if (creature.kind === 'bat' || (state.relics.includes('boots') && miner.vy > 0)) {
      rebound(state, creature);
      slay(state, (each) => each === creature);
    } else {
      hurt(state, 'spikes');
    }
  }
}
