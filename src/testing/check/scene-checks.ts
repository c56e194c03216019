// A run's replay is watched in the real element, where its scenes must draw and decide nothing.
import type { RunState } from '../../core/rules.js';
import { type Booth, TICKS_A_FRAME } from './booth.js';
import type { Reference } from './first-play.js';
import { checkRunFits } from './fit-checks.js';
import { describePlay } from './plays.js';
import { differenceFrom } from './state-record.js';
import { NARROW_PX, WIDE_PX } from './test-frame.js';

/** A run is watched in this many stretches, and looked at after each. */
const STRETCHES = 8;
/** Long enough for a finale, or for a scene to fade in. */
const FRAMES_OF_GRACE = 30;
const FRAMES_AFTER_SEEK = 3;
/** Two presses of the speed button give this. */
const HASTE = 4;

function checkSameState({ watch }: Booth, { records }: Reference, state: RunState): void {
  const difference = !watch.expectsDifferences && differenceFrom(records[state.tick], state);
  if (!difference) return;
  watch.expectsDifferences = true;
  watch.report('scenes decide', {
    cause: `${difference.path} differs when the scenes are drawn, so they change something that the rules read, such as a variable that both import.`,
    cure: 'Let the rules read only their state, options and input. A scene may keep variables of its own.',
  });
}

function seek(booth: Booth, tick: number): void {
  const slider = booth.part('seek') as HTMLInputElement | null;
  if (!slider) return;
  booth.watch.attempt(() => {
    slider.value = String(tick);
    slider.dispatchEvent(new Event('input'));
    booth.element.resume();
  });
  // A long seek takes several frames.
  booth.play(tick, () => (booth.state?.tick ?? tick) >= tick);
  booth.play(FRAMES_AFTER_SEEK, undefined, 1);
}

/** Watches the replays of one mode's runs. */
export class SceneChecks {
  readonly #booth: Booth;
  /** The scenes that have been built by a seek. */
  readonly #sought = new Set<string>();
  #hasShownSomething = false;
  #isFirst = true;

  constructor(booth: Booth) {
    this.#booth = booth;
  }

  /** Resolves with whether the element is still working. */
  async check(references: Reference[]): Promise<boolean> {
    const { watch } = this.#booth;
    for (const reference of references) {
      await this.#watchReplay(reference);
      if (this.#booth.hasFailed) return false;
    }
    if (references.length && !this.#hasShownSomething)
      watch.report('blank', {
        cause: `Nothing is drawn in the mode "${references[0].play.mode}": the field is all one colour.`,
        cure: 'Add objects or an onDraw inside k.scene, at places within the field’s width and height, in another colour than the field’s.',
        when: '',
      });
    return true;
  }

  async #watchReplay(reference: Reference): Promise<void> {
    const booth = this.#booth;
    const { play, result } = reference;
    const firstTicks = new Map<string, number>();
    const isThorough = this.#isFirst;
    this.#isFirst = false;
    booth.watch.occasion = `the replay of ${describePlay(play)}`;
    booth.onState = (state) => {
      checkSameState(booth, reference, state);
      const scene = booth.cartridge.sceneFor(state);
      if (!firstTicks.has(scene)) firstTicks.set(scene, state.tick);
    };
    if (!(await booth.start({ replay: result.replay }))) return;
    if (!isThorough) for (let speed = 1; speed < HASTE; speed *= 2) booth.part('speed')?.click();
    const frames = Math.ceil(result.ticks / STRETCHES / TICKS_A_FRAME / (isThorough ? 1 : HASTE));
    for (let stretch = 1; stretch <= STRETCHES; stretch++) {
      booth.play(frames);
      checkRunFits(booth);
      this.#hasShownSomething ||= await booth.showsSomething();
      if (isThorough && stretch === STRETCHES / 2) await this.#checkResize();
    }
    booth.play(FRAMES_OF_GRACE);
    const unsought = [...firstTicks].filter(([scene]) => !this.#sought.has(scene));
    for (const [scene] of unsought) this.#sought.add(scene);
    // From the last to the first, so that each is built for a new run that has drawn nothing.
    const ticks = [...unsought.map(([, tick]) => tick), result.ticks - 1, Math.floor(result.ticks / 2)];
    for (const tick of ticks.sort((first, second) => second - first)) seek(booth, tick);
  }

  async #checkResize(): Promise<void> {
    const booth = this.#booth;
    const showedSomething = await booth.showsSomething();
    if (booth.resize(WIDE_PX)) checkRunFits(booth);
    if (!booth.resize(NARROW_PX) || !showedSomething) return;
    for (let frame = 0; frame < FRAMES_OF_GRACE; frame++) {
      if (booth.hasFailed || (await booth.showsSomething())) return;
      booth.play(1);
    }
    booth.watch.report('blank after resize', {
      cause: 'The field is empty after a resize, which destroys every object and builds the scene again.',
      cure: 'Add the objects each time that the function of k.scene runs, from run.state, and keep none of them in a variable outside it.',
    });
  }
}
