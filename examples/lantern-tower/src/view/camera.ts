// Follows the top of the tower, and at the end draws back to show all of it.
import { type Kaboom, type RunView, TICKS_PER_SECOND } from 'arcade-elements/kit';
import { type State, topOf } from '../rules/state.js';
import { floorY, STOREY_HEIGHT } from './shared.js';

/** How far below the middle of the screen the ground starts, and the tower's top later stays. */
const GROUND_DROP = 150;
const TOP_DROP = 20;
const FINIAL_ROOM = 130;
/** The mode `midnight` starts as late as this many storeys would make it. */
const LATE_START = 24;

export interface Camera {
  /** The tower's storeys, as a number that grows smoothly. */
  level: number;
  /** How late the sky is, counted in storeys, since it darkens with each. */
  night: number;
  /** How far the ground has sunk on the screen. Scenery sinks by a share of that, the less the further off it is. */
  climb: number;
  /** The y on the screen at which the ground starts. */
  readonly groundY: number;
}

export function addCamera(k: Kaboom, run: RunView<State>): Camera {
  const { state } = run;
  const camera = { level: 0, night: 0, climb: 0, groundY: k.height() / 2 + GROUND_DROP };

  // This remembers nothing from frame to frame, so it is as right after a seek as in play.
  function aim(): void {
    const sinceBuilt = (state.tick - state.builtAt + run.blend) / TICKS_PER_SECOND + run.sinceEnd;
    const lag = state.builtAt ? 1 - k.easings.easeOutCubic(Math.min(1, sinceBuilt / 0.45)) : 0;
    const x = k.lerp(topOf(state).x, state.tower.at(-2)?.x ?? 0, lag);
    camera.level = state.tower.length - lag;
    camera.night = camera.level + (state.race ? LATE_START : 0);

    const progress = k.clamp((run.sinceEnd - 0.7) / 1.8, 0, 1);
    // Under reduced motion, the camera cuts to the whole tower.
    const back = run.calm ? Math.ceil(progress) : k.easings.easeInOutCubic(progress);
    const fullView = Math.min(1, (camera.groundY - 16) / (camera.level * STOREY_HEIGHT + FINIAL_ROOM));
    const zoom = 1 / k.lerp(1, 1 / fullView, back);
    const y = k.lerp(Math.min(floorY(camera.level) - TOP_DROP, -GROUND_DROP), -GROUND_DROP / fullView, back);
    camera.climb = -y * zoom - GROUND_DROP;
    k.camScale(k.vec2(zoom));
    k.camPos(x * (1 - back), y);
  }

  aim();
  k.onUpdate(aim);
  return camera;
}
