import type { GameObjRaw } from 'kaboom';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Vector } from '../../../../core/motion.js';
import { bearing } from '../../rules/grand-tour/geometry.js';
import type { TourCue } from '../../rules/grand-tour/state.js';
import { label } from '../art/label.js';
import * as art from './art.js';
import { BAND_COLOURS, CHARGE, DANGER, FUEL, GOLD, WHITE } from './colours.js';
import { polar, type View } from './draw.js';
import { climateOf } from './globes.js';
import { panelOf } from './probe.js';

const RISING = { count: 1, speed: 0, vy: -30, seconds: 1.2, upright: true };

/** The picture's answer to each thing that happens. */
export function addEffects({ k, run, state }: View, space: GameObjRaw): void {
  const { particles } = run;
  const { probe } = state;

  const sparks = ({ x, y }: Vector, tint: number, count: number, speed: number, sprite = art.SPARK): void =>
    particles.emit(x, y, {
      sprite,
      count,
      speed,
      seconds: 0.5 + speed / 400,
      drag: 2,
      scale: 0.8,
      endScale: 0.2,
      spin: 4,
      tints: [tint, tint, WHITE],
      glow: true,
    });
  /** One picture that grows to `endScale` as it fades. */
  const bloom = ({ x, y }: Vector, sprite: Sprite, tint: number, endScale: number, seconds: number): void =>
    particles.emit(x, y, {
      sprite,
      count: 1,
      speed: 0,
      seconds,
      upright: true,
      alpha: sprite === art.GLOW ? 0.4 : 0.85,
      scale: endScale * (run.calm ? 0.9 : 0.3),
      endScale: run.calm ? 1.1 : 3.3,
      tints: [tint],
      glow: true,
    });
  const say = ({ x, y }: Vector, text: string): void =>
    particles.emit(x, y - 46, { ...RISING, sprite: label(text), tints: [GOLD] });
  function blast(place: Vector, tint: number, size: number): void {
    bloom(place, art.WAVE, tint, size, 0.5 + size / 5);
    bloom(place, art.GLOW, tint, 2 * size, 0.3);
    sparks(place, tint, 14 * size, 170 * size);
    k.shake(size * 1.5);
  }

  function answer(cue: TourCue): void {
    switch (cue.type) {
      case 'scanned':
        if (state.host)
          sparks(
            polar(state.host, bearing(state.host, probe), state.host.radius),
            BAND_COLOURS[cue.closeness],
            cue.closeness,
            70,
          );
        break;
      case 'surveyed':
        return blast(cue.world, climateOf(state.worlds, cue.world).air, 3.5);
      case 'starred':
        return sparks(cue.world, GOLD, 12, 200, art.STAR);
      case 'found':
        particles.emit(cue.find.x, cue.find.y, {
          ...RISING,
          sprite: art.BADGES[cue.find.kind],
          endScale: 1.3,
        });
        return sparks(cue.find, CHARGE, 20, 190);
      case 'threaded':
        say(probe, '×2');
        return sparks(probe, GOLD, 24, 220);
      case 'slung':
        say(cue.place, `×${state.chain}`);
        return blast(cue.place, GOLD, 1.5);
      case 'mote':
        return sparks(cue.place, GOLD, 6, 90);
      case 'melted':
        return sparks(cue.place, FUEL, 10, 70);
      case 'refuelled':
        return sparks(probe, FUEL, 1, 110);
      case 'bumped':
        return sparks(probe, WHITE, 14, 150);
      case 'crashed':
        particles.emit(probe.x, probe.y, {
          sprite: panelOf(run),
          count: 1,
          speed: 90,
          seconds: 2.5,
          spin: 9,
        });
        return blast(probe, DANGER, 2);
      case 'warned':
        return blast(probe, DANGER, 1);
      case 'won':
        particles.emit(probe.x, probe.y - 50, {
          ...RISING,
          sprite: label(`+${cue.points}`),
          scale: 1.4,
          seconds: 2.4,
        });
        sparks(probe, GOLD, 60, 600, art.STAR);
        return blast(probe, GOLD, 6);
    }
  }

  space.add([k.swarm((batch) => particles.draw(batch))]);
  run.onCue(answer);
}
