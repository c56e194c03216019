import type { Tune, Voice } from '../contract/sound.js';

/** The sounds that begin on a step, counted from the tune's start. */
export function voicesAt({ parts, stepSeconds, transpose = 0 }: Tune, step: number): Voice[] {
  return parts.flatMap(({ notes, instrument }) => {
    const steps = notes.split(' ');
    const at = step % steps.length;
    const note = Number(steps[at]);
    if (Number.isNaN(note)) return [];
    let held = 1;
    while (steps[at + held] === '-') held++;
    return instrument(440 * 2 ** ((note + transpose - 69) / 12), held * stepSeconds);
  });
}

export const stepCount = ({ parts }: Tune): number =>
  Math.max(...parts.map(({ notes }) => notes.split(' ').length));
