import { standardBoard } from '../src/core/boards.js';
import { Random } from '../src/core/random.js';
import { Run } from '../src/core/run.js';
import { findGame } from '../src/catalogue.js';

/** For each mode, the bot's run whose last 600 ticks are its busiest. */
const BUSIEST = {
  // A serpent about 200 long, at top speed.
  'serpent-game': { seed: 'bench', options: { goal: 0 }, maxTicks: 7200 },
  // A crowded court in the fourth sun, and a large ring.
  'serpent-game-eclipse': { seed: 'a', maxTicks: 8200 },
  // Cascades on the largest board.
  'sweets-match': { seed: 'bench', options: { cols: 9, rows: 9 }, maxTicks: 6000 },
  // The chomp of a birthday cake, and the whole board in flight after it.
  'sweets-match-sweet-tooth': { seed: 'a', maxTicks: 8640 },
  // Wave 10, as its rocks break up.
  'vector-rocks': { seed: 'bench', options: { wave: 10, lives: 9 }, maxTicks: 1200 },
  // Chains across the whole table, round the third carrier.
  'vector-rocks-break': { seed: 'a', maxTicks: 9540 },
  // Chains of blasts, deep down.
  'bomb-descent': { seed: 's3', maxTicks: 7200 },
  // Skipping bombs and crystals, which set each other off.
  'bomb-descent-freefall': { seed: 'b', maxTicks: 5580 },
  // A crowded sky. The default settings are all high.
  'space-probe': { seed: 'bench', maxTicks: 9000 },
  // The last leg's wind and ice, and then the Sun's two rings.
  'space-probe-grand-tour': { seed: 'a', maxTicks: 9840 },
};

export function busiestOf(tag, mode) {
  const { options, ...rest } = BUSIEST[standardBoard(tag, mode)] ?? { seed: 'bench', maxTicks: 7200 };
  return { ...rest, options: { ...options, mode } };
}

/** What lets a run go on for 10 minutes. */
const LASTING = {
  'serpent-game': { goal: 0, lives: 9, cols: 80, rows: 80, pace: 'relaxed' },
  'sweets-match': { time: 600 },
  'vector-rocks': { lives: 9 },
};
const MAX_RETRIES = 2000;
const results = new Map();

/**
 * A real run of exactly `ticks`, or one that is won sooner. Where the bot dies before then, it goes back a little and
 * tries something else.
 */
export function runOfLength(tag, ticks, mode = 'classic') {
  const name = standardBoard(tag, mode);
  if (results.has(name + ticks)) return results.get(name + ticks);
  const { rules } = findGame(tag);
  const random = new Random(tag, 'bot');
  const inputs = [];
  for (let retry = 0, stuck = 0, furthest = 0; retry < MAX_RETRIES; retry++) {
    const run = new Run(rules, 'bench', { ...LASTING[name], mode });
    for (const input of inputs) run.step(input);
    for (
      const decide = run.rules.bot(run.state, random);
      !run.ended && inputs.length < ticks;
      run.step(inputs.at(-1))
    )
      inputs.push(decide());
    run.stop();
    if (run.state.tick >= ticks || run.state.outcome === 'won')
      return results.set(name + ticks, run.result()).get(name + ticks);
    stuck = run.state.tick > furthest ? 0 : stuck + 1;
    furthest = Math.max(furthest, run.state.tick);
    inputs.length = Math.max(0, run.state.tick - random.integer(60, 240 + 30 * stuck));
    inputs.push(...Array(10).fill(random.integer(0, run.rules.maxInput)));
  }
  throw new Error(`Found no run of ${name} that lasts ${ticks} ticks.`);
}
