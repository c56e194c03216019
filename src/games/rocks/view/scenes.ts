import type { GameObj, OpacityComp } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { times } from '../../../core/times.js';
import { clamp } from '../../../kit/motion.js';
import { FIELD, type RocksState } from '../rules/state.js';
import { TICKS_BETWEEN_WAVES } from '../rules/step.js';
import { Beam } from './beam.js';
import { addBezel } from './bezel.js';
import { addRocks, addSaucer, addShip, addShots, addSpawnMark } from './bodies.js';
import { addEffects } from './effects.js';
import { LAYER } from './layers.js';

const MARGIN = 8;
const TUBE_GLOW = 0.45;
const STARS = times(60, (at) => ({
  x: (at * at * 137 + 40) % FIELD,
  y: (at * 371) % FIELD,
  look: { scale: 0.4, alpha: 0.15 + (at % 4) * 0.08, glow: true },
}));

/** The tube is always black, so an accent that suits a light page would be too dim on it. */
function atFullBrightness(colour: number): number {
  const channels = [16, 8, 0].map((shift) => ((colour >> shift) & 255) + 24);
  const gain = 255 / Math.max(...channels);
  return gain <= 1 ? colour : channels.reduce((sum, channel) => (sum << 8) | Math.round(channel * gain), 0);
}

export function sceneFor({ outcome, rocks }: RocksState): string {
  if (outcome) return 'over';
  return rocks.length ? 'play' : 'between-waves';
}

export function scenes(k: Kaboom, run: RunView<RocksState>): void {
  const zoom = Math.min(k.width(), k.height()) / (FIELD + 2 * MARGIN);
  const weight = clamp(0.8 / zoom, 1.1, 1.6);
  const beam = new Beam(atFullBrightness(run.accent), weight);
  // So that the ship is found at a glance among rocks of its own size.
  const whiteBeam = new Beam(0xffffff, weight);

  /** Returns the glow of the tube itself. */
  function switchOnTube(): GameObj<OpacityComp> {
    k.camScale(k.vec2(zoom));
    k.camPos(FIELD / 2, FIELD / 2);
    k.add([
      k.swarm((batch) => STARS.forEach(({ x, y, look }) => batch.sprite(beam.dot, x, y, look))),
      k.z(LAYER.sky),
    ]);
    addSaucer(k, run, beam);
    addEffects(k, run, beam);
    addBezel(k, run, beam, zoom);
    return k.add([
      k.painted(beam.bloom, { glow: true }),
      k.pos(FIELD / 2, FIELD / 2),
      k.scale(FIELD / 62),
      k.opacity(TUBE_GLOW),
      k.z(LAYER.sky),
    ]);
  }

  function addPlayer(): void {
    addShots(k, run, beam);
    addShip(k, run, whiteBeam);
    addSpawnMark(k, run, beam);
  }

  k.scene('play', () => {
    switchOnTube();
    addRocks(k, run, beam);
    addPlayer();
  });

  k.scene('between-waves', () => {
    const glow = switchOnTube();
    addPlayer();
    // The empty tube swells with light, and sinks again as the next wave comes.
    glow.onUpdate(() => {
      glow.opacity = TUBE_GLOW + 0.5 * Math.sin((Math.PI * run.state.clearTicks) / TICKS_BETWEEN_WAVES);
    });
  });

  k.scene('over', () => {
    switchOnTube();
    addRocks(k, run, beam);
  });
}
