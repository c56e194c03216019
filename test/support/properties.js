import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Run } from '../../src/core/run.js';

/** Seeded, so that a run of the tests is the same each time. */
export function holds(arbitraries, check, numRuns = 100) {
  fc.assert(fc.property(...arbitraries, check), { seed: 20261225, numRuns });
}

export const anySeed = fc.string({ unit: 'binary', minLength: 1, maxLength: 64 });

/** With a `mode`, it gives that mode and only the options that it uses. */
export function anyOptions({ options }, mode) {
  const anyValue = (spec) =>
    spec.choices ? fc.constantFrom(...spec.choices) : 'min' in spec ? fc.integer(spec) : fc.boolean();
  const used = Object.entries(options).filter(([, { usedIn }]) => !mode || !usedIn || usedIn.includes(mode));
  return fc
    .record(Object.fromEntries(used.map(([name, spec]) => [name, anyValue(spec)])), { requiredKeys: [] })
    .map((given) => (mode && options.mode ? { ...given, mode } : given));
}

/** Pairs of an input and the ticks that it is held for. */
export const anyInputs = ({ maxInput }, maxLength = 120) =>
  fc.array(
    fc.tuple(
      fc.oneof(fc.constant(0), fc.integer({ min: 0, max: maxInput })),
      fc.integer({ min: 1, max: 20 }),
    ),
    { maxLength, size: 'max' },
  );

export function play(rules, seed, options, inputs, afterTick = () => {}) {
  const run = new Run(rules, seed, options);
  for (const [input, ticks] of inputs) {
    for (let tick = 0; tick < ticks && !run.ended; tick++) {
      run.step(input);
      afterTick(run.state);
    }
  }
  run.stop();
  return run;
}

export function wait(run, ticks, input = 0) {
  for (let tick = 0; tick < ticks; tick++) run.step(input);
}

/** Steps with nobody able to die, so that a run can go on and on. */
export function stepImmortal({ rules, state }, input) {
  state.tick++;
  state.cues.length = 0;
  rules.step(state, input);
  for (const player of state.players ?? []) player.alive = true;
}

export function near(actual, wanted, within = 1e-6) {
  assert.ok(Math.abs(actual - wanted) <= within, `${actual} is not within ${within} of ${wanted}`);
}
