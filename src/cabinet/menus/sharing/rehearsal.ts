// Plays a finished run again, unseen. A long one is played in pieces, so that the page stays alive.
import { playback } from '../../../core/playback.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import type { Run } from '../../../core/run.js';
import type { Studio } from '../../actions.js';
import type { Session } from '../../session.js';
import { nextTask, playInSlices, TICKS_A_TASK } from '../../slices.js';
import type { Gain } from './review.js';

/** Sparks and blasts exist only if the frames that start them are drawn. */
const RUN_UP_TICKS = 48;
const TICKS_A_FRAME = 2;

export async function gainsOf({ newRun }: Studio, { recording }: Run): Promise<Gain[]> {
  const run = newRun(recording.seed, recording.options);
  const step = playback(run, recording);
  const gains: Gain[] = [];
  await playInSlices(run, () => {
    const before = run.state.score;
    step();
    const { tick, score } = run.state;
    if (score !== before) gains.push({ tick, points: score - before });
  });
  return gains;
}

/** The picture of one tick of `ended`. It borrows the game's canvas within one task, so the reader sees nothing of it. */
export async function photograph(
  { newRun, silentSession, display }: Studio,
  ended: Session,
  tick: number,
): Promise<HTMLCanvasElement | undefined> {
  const { recording } = ended.run;
  const stepperFor = (run: Run): (() => void) => playback(run, recording);
  const run = newRun(recording.seed, recording.options);
  const session = silentSession(run, { kind: 'replay', recording, stepperFor });
  const { settings, calm } = ended.director;
  Object.assign(session.director, { settings, calm });
  while (run.state.tick < tick - RUN_UP_TICKS) {
    session.seek(Math.min(tick - RUN_UP_TICKS, run.state.tick + TICKS_A_TASK));
    await nextTask();
  }
  // The player may have gone on to another run, or the canvas to another game.
  if (!display.isShowing(ended)) return undefined;
  display.show(session);
  while (run.state.tick < tick && !run.ended) {
    display.draw();
    session.advance(TICKS_A_FRAME / TICKS_PER_SECOND, () => true);
  }
  const still = display.still();
  display.show(ended);
  display.draw();
  return still;
}
