// A person's run, in the real element.
import type { Finger } from '../../contract/controls.js';
import { type Rules, TICKS_PER_SECOND } from '../../core/rules.js';
import { Run } from '../../core/run.js';
import type { Booth } from './booth.js';
import { checkRunFits } from './fit-checks.js';
import { differenceFrom, recordOf } from './state-record.js';
import { NARROW_PX, WIDE_PX } from './test-frame.js';

const SEED = 'check';
/** Past any opening count or title. */
const TICKS_TO_RESPOND = 30 * TICKS_PER_SECOND;
const TICKS_A_PRESS = 10;
/** The count of three after a pause, with plenty to spare. */
const FRAMES_TO_RESUME = 40;
/** As shares of the playfield. A finger that came down on it may go past its edges. */
const FINGER_PLACES = [-0.2, 0, 0.31, 0.5, 0.77, 1, 1.2];

/** Resolves with whether a run is on, since a few presses may have ended the last. */
async function keepPlaying(booth: Booth, mode: string): Promise<boolean> {
  if (booth.element.state === 'playing' && !booth.state?.outcome) return true;
  return (await booth.start({ replay: null, seed: SEED, mode })) && !booth.state?.outcome;
}

function checkKey(booth: Booth, code: string, wanted: number): void {
  const send = (type: string): unknown =>
    booth
      .part('field')
      ?.dispatchEvent(new booth.frame.window.KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
  const given: number[] = [];
  booth.onState = (_, input) => given.push(input);
  send('keydown');
  booth.play(FRAMES_TO_RESUME, () => given.length > 0, 1);
  send('keyup');
  if (!booth.hasFailed && given[0] !== wanted)
    booth.watch.report('keys', {
      cause: `The key ${code} should give the rules the input ${wanted}, but they get ${given[0] ?? 'nothing'}.`,
      cure: 'Let pointing return 0 while no finger is down, since its input comes before that of the keys.',
    });
}

function checkPointing({ cartridge: { pointing, rules }, state, watch }: Booth): void {
  if (!pointing || !state) return;
  const [width, height] = [NARROW_PX, NARROW_PX];
  for (const across of FINGER_PLACES)
    for (const down of FINGER_PLACES) {
      const [x, y, fromX, fromY] = [across * width, down * height, width / 2, height / 2];
      for (const [ticks, isLifted] of [
        [0, false],
        [1, true],
      ] as const) {
        const finger: Finger = { x, y, fromX, fromY, width, height, ticks, isLifted, isMouse: false };
        const input = pointing(state)([finger]);
        if (Number.isInteger(input) && input >= 0 && input <= rules.maxInput) continue;
        return watch.report('pointing', {
          cause: `The function pointing gives the input ${input} for a finger ${across * 100}% across the playfield and ${down * 100}% down.`,
          cure: `Return a whole number from 0 to the rules’ maxInput, which is ${rules.maxInput}, also for a finger outside the field.`,
        });
      }
    }
}

/** Scenes are drawn in a pause too, with `run.concealed` set. */
function checkPause(booth: Booth): void {
  const { element, watch, state } = booth;
  if (!state) return;
  const { tick } = state;
  element.pause();
  booth.play(FRAMES_TO_RESUME);
  const hasHeld = state.tick === tick;
  element.resume();
  booth.play(FRAMES_TO_RESUME, () => state.tick > tick);
  if (booth.hasFailed || watch.expectsDifferences || (hasHeld && state.tick > tick)) return;
  watch.report('pause', {
    cause: hasHeld ? 'The run does not go on after a pause.' : 'The run goes on in a pause.',
    cure: 'Leave pausing to the element, and call none of its methods from the game.',
  });
}

export async function checkPersonsRun(booth: Booth, mode: string): Promise<void> {
  const { watch, cartridge, frame } = booth;
  watch.occasion = `a person’s run in the mode "${mode}"`;
  booth.onState = () => {};
  for (const [code, input = 0] of Object.entries(cartridge.controls.keys)) {
    if (!(await keepPlaying(booth, mode))) return;
    checkKey(booth, code, input);
  }
  if (!(await keepPlaying(booth, mode))) return;
  watch.attempt(() => checkPointing(booth));
  checkRunFits(booth);
  const touch = new frame.window.PointerEvent('pointerup', {
    pointerType: 'touch',
    isPrimary: true,
    bubbles: true,
  });
  booth.part('hud')?.dispatchEvent(touch);
  for (const width of [WIDE_PX, NARROW_PX]) if (booth.resize(width)) checkRunFits(booth);
  checkPause(booth);
}

/** Only that some control does something, since one may be meant for a moment that no short run reaches. */
export function checkRulesRespond(
  { watch, cartridge: { controls } }: Booth,
  rules: Rules,
  mode: string,
): void {
  const inputs = [...new Set(Object.values(controls.keys))] as number[];
  if (watch.expectsDifferences || !inputs.length) return;
  const [idle, busy] = [new Run(rules, SEED, { mode }), new Run(rules, SEED, { mode })];
  for (let input = 0; !idle.ended && idle.state.tick < TICKS_TO_RESPOND;) {
    if (idle.state.tick % TICKS_A_PRESS === 0)
      input = input ? 0 : inputs[(idle.state.tick / TICKS_A_PRESS / 2) % inputs.length];
    idle.step(0);
    busy.step(input);
    if (differenceFrom(recordOf(idle.state), busy.state)) return;
  }
  watch.report('controls', {
    cause: `No key changes anything in the mode "${mode}". The controls give the inputs ${inputs.join(', ')}, and the rules take no notice of them.`,
    cure: 'Let step test the same numbers that defineGame has in controls, as in input & BUTTONS.left.',
    when: '',
  });
}
