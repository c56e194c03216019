import { positiveAngle, TURN } from '../../../core/angles.js';
import type { Mover, Vector } from '../../../core/motion.js';
import type { Random } from '../../../core/random.js';
import { withBasics } from '../../../core/rules.js';
import { defineRules } from '../../../kit/define-rules.js';
import { game, type ProbeOptions } from '../game.js';
import { bot } from './bot.js';
import { newRock } from './rocks.js';
import { LAUNCH, type ProbeState } from './state.js';
import { step } from './step.js';

/** A few rocks are already in sight, so that the run doesn't open on an empty sky. */
const OPENING_DISTANCES = [240, 280, 320];
/** They are aimed to miss, which gives a new pilot time to try the controls. */
const OPENING_MISS = 0.6;

export interface ProbeSnapshot {
  tick: number;
  score: number;
  /** `angle` is in radians, clockwise from the positive x axis. `heat` is from 0 to 1. */
  probe: Mover & { angle: number; spin: number; heat: number };
  /** `depth` is from 0, far, to 1, near. */
  rocks: (Vector & { radius: number; depth: number })[];
  missiles: Vector[];
  /** How many specks there are. */
  debris: number;
}

function create(chosen: ProbeOptions, random: Random): ProbeState {
  const probe = { x: 0, y: 0, vx: 0, vy: 0, angle: -TURN / 4, spin: 0, heat: 0, firing: 0, reload: 0 };
  const state: ProbeState = withBasics(random, {
    ...chosen,
    probe,
    rocks: [],
    missiles: [],
    debris: [],
    research: 0,
  });
  state.rocks = OPENING_DISTANCES.map((away) => newRock(state, away, OPENING_MISS));
  return state;
}

function snapshot({ tick, score, probe, rocks, missiles, debris }: ProbeState): ProbeSnapshot {
  const { x, y, vx, vy, angle, spin, heat } = probe;
  return {
    tick,
    score,
    probe: { x, y, vx, vy, angle: positiveAngle(angle), spin, heat },
    rocks: rocks.map((rock) => ({ x: rock.x, y: rock.y, radius: rock.radius, depth: rock.depth })),
    missiles: missiles.map((missile) => ({ x: missile.x, y: missile.y })),
    debris: debris.length,
  };
}

export const rules = defineRules<ProbeState, ProbeOptions>({
  ...game,
  maxInput: 2 * LAUNCH - 1,
  create,
  step,
  bot,
  snapshot,
  medals: [110, 400, 1000],
});
