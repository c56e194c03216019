/** In milliseconds: a gain, a blow, and the loss of a life. */
export const PULSE = { tick: 12, thump: 45, jolt: 160 };

/** A cartridge's `vibration`, from a table of the types of its cues. */
export function vibrationFor<Cue extends { type: string }>(
  pulses: Partial<Record<Cue['type'], number>>,
): (cue: Cue) => number | undefined {
  return ({ type }) => pulses[type as Cue['type']];
}
