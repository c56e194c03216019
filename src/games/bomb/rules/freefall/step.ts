import { length } from '../../../../core/motion.js';
import { blast, BLAST_RADIUS } from './blast.js';
import { moveBombs } from './bombs.js';
import { strikeCore } from './core.js';
import { moveCreatures } from './creatures.js';
import { dropSpare, grind, spout } from './hazards.js';
import { FEET, moveMiner } from './miner.js';
import { MIDDLE } from './rock.js';
import { type FreefallState, gainRelic, type Gem, remember, GOLD } from './state.js';
import { layTrail } from './trail.js';

export const ROWS_PER_METRE = 10;
/** In a fall of more than `after` rows the view runs ahead, by up to `most`. */
const LEAD = { after: 70, most: 30 };
const PICKUP_RADIUS = 15;
const MAGNET_RADIUS = 52;
const TOSS_TICKS = 10;
const TICKS_BETWEEN_SWEEPS = 30;

/** A freed gem is tossed, and then flies to the miner ever faster. Returns whether it has arrived. */
function flyGem({ miner, relics }: FreefallState, gem: Gem): boolean {
  const reach = relics.includes('magnet') ? MAGNET_RADIUS : PICKUP_RADIUS;
  if (!gem.flight && Math.abs(gem.y - miner.y) > reach) return false;
  const distance = length(miner.x - gem.x, miner.y - gem.y);
  if (!gem.flight && distance > reach) return false;
  gem.flight = gem.flight ? gem.flight + 1 : TOSS_TICKS;
  const speed = Math.max(0, gem.flight - TOSS_TICKS + 2) * 0.5;
  if (distance < speed + 4) return true;
  gem.x += (gem.vx *= 0.92) + ((miner.x - gem.x) / distance) * speed;
  gem.y += (gem.vy *= 0.92) + ((miner.y - gem.y) / distance) * speed;
  return false;
}

function gatherGems(state: FreefallState): void {
  const { gems, relics } = state;
  for (let at = gems.length - 1; at >= 0; at--) {
    if (!flyGem(state, gems[at])) continue;
    const { worth } = gems[at];
    const points = worth * Math.max(1, state.chain) * (worth === GOLD && relics.includes('greed') ? 2 : 1);
    state.score += points;
    state.cues.push({ type: 'gem', points });
    gems.splice(at, 1);
  }
}

function passGate(state: FreefallState): void {
  const { miner, gates } = state;
  if (!gates.length || miner.y < gates[0].y) return;
  gainRelic(state, gates[0].relics[miner.x < MIDDLE ? 0 : 1]);
  gates.shift();
  state.gateAt = state.tick;
}

/** The view runs ahead of a long fall, and doesn't follow a bounce back up. */
function descend(state: FreefallState): void {
  const { miner, view } = state;
  const lead =
    Math.min(LEAD.most, Math.max(0, miner.y - miner.fellFrom - LEAD.after)) + Math.max(0, miner.vy) * 4;
  view.y += Math.max(0, miner.y + lead - 8 - view.y) * 0.11;
  view.y += Math.min(0, miner.y + 34 - view.y) * 0.1;
  const depth = Math.floor(miner.y / ROWS_PER_METRE);
  if (depth > state.depth) {
    state.score += depth - state.depth;
    state.depth = depth;
  }
}

function sweep(state: FreefallState): void {
  const isAhead = ({ y }: { y: number }): boolean => y > state.grinder.y - 30;
  state.bombs = state.bombs.filter(isAhead);
  state.charges = state.charges.filter(isAhead);
  state.gems = state.gems.filter((gem) => gem.flight || isAhead(gem));
  state.creatures = state.creatures.filter(isAhead);
  state.spouts = state.spouts.filter(isAhead);
}

export function step(state: FreefallState, input: number): void {
  remember(state.miner);
  remember(state.view);
  remember(state.grinder);
  for (const bomb of state.bombs) remember(bomb);
  for (const creature of state.creatures) remember(creature);
  for (const gem of state.gems) if (gem.flight) remember(gem);
  if (state.tick < state.heldUntil) return;
  layTrail(state);
  moveMiner(state, input);
  moveBombs(state);
  moveCreatures(state);
  gatherGems(state);
  passGate(state);
  spout(state);
  // A bite blows the floor away, so that the fall begins again.
  if (grind(state)) blast(state, { x: state.miner.x, y: state.miner.y + FEET }, BLAST_RADIUS, 'spike');
  dropSpare(state);
  descend(state);
  strikeCore(state);
  if (state.tick % TICKS_BETWEEN_SWEEPS === 0) sweep(state);
}
