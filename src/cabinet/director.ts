import type { Cartridge, Fit, Overlay, RunView } from '../contract/cartridge.js';
import type { Device, Finger } from '../contract/controls.js';
import type { OwnArt } from '../contract/own-art.js';
import type { Say } from '../contract/words.js';
import type { Options } from '../core/options.js';
import { Random } from '../core/random.js';
import type { RunState } from '../core/rules.js';
import type { Run } from '../core/run.js';
import { ParticleField } from '../stage/particles.js';
import type { Stage } from '../stage/stage.js';

type CueAction = (cue: unknown) => void;

/** Shows one run on a stage: goes to the scene that its state calls for, and is all that the scene sees of the run. */
export class Director implements RunView {
  readonly state: RunState;
  readonly best: number;
  readonly overlay?: Overlay;
  readonly random: Random;
  readonly particles: ParticleField;
  readonly say: Say;
  device: Device | null = null;
  fingers: readonly Finger[] = [];
  hover: RunView['hover'] = null;
  blend = 1;
  sinceEnd = 0;
  concealed = false;
  calm = false;
  accent = 0;
  own: OwnArt = {};
  settings: Options = {};
  readonly #cartridge: Cartridge;
  /** They wait for the next frame, so that the scene which a tick leads to hears that tick. */
  readonly #cues: unknown[] = [];
  #cueActions: CueAction[] = [];
  /** Null when the scene must be built afresh. */
  #scene: string | null = null;
  #seconds = 0;
  #secondsUndrawn = 0;

  constructor(cartridge: Cartridge, run: Run, say: Say, best = 0, overlay?: Overlay) {
    this.say = say;
    this.#cartridge = cartridge;
    this.state = run.state;
    this.best = best;
    this.overlay = overlay;
    this.random = new Random(run.seed, 'decoration');
    this.particles = new ParticleField(this.random);
  }

  onCue(action: CueAction): void {
    this.#cueActions.push(action);
  }

  cue(cue: unknown): void {
    this.#cues.push(cue);
  }

  advance(seconds: number): void {
    this.#seconds += seconds;
    this.#secondsUndrawn += seconds;
    this.particles.advance(seconds);
  }

  /** The run has gone on unseen, so what the scene remembers is out of date. */
  forgetScene(): void {
    this.#cues.length = 0;
    this.#scene = null;
  }

  fit(width: number, height: number): Fit {
    return this.#cartridge.fit?.(width, height) ?? { width, height, unit: 1 };
  }

  /** For a stage that is new to this run, or has a new size, theme or pictures. */
  declareScenes(stage: Stage): void {
    stage.clear(this.#cartridge.background);
    this.#cartridge.scenes(stage.k, this);
    this.#scene = null;
  }

  draw(stage: Stage): void {
    const scene = this.#cartridge.sceneFor(this.state);
    stage.calm = this.calm;
    stage.setTime(this.#seconds, this.#secondsUndrawn);
    this.#secondsUndrawn = 0;
    if (scene !== this.#scene) {
      if (this.#scene === null) stage.k.destroyAll('*');
      this.#cueActions = [];
      stage.go(scene);
      this.#scene = scene;
    }
    for (const cue of this.#cues.splice(0)) for (const action of this.#cueActions) action(cue);
    stage.frame();
  }
}
