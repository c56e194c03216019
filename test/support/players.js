// The four players by which a mode is tuned. Each takes a run and a random stream, and gives the input for each tick.

const REACTION_TICKS = 20;
const MISTAKES_A_DECISION = 0.1;
const CHANGES_OF_MIND_A_TICK = 0.05;

function atRandom({ rules }, random) {
  let input = 0;
  return () => {
    if (random.chance(CHANGES_OF_MIND_A_TICK)) input = random.integer(0, rules.maxInput);
    return input;
  };
}

/** The bot, a third of a second late. One in ten of its changes of input is to any input at all. */
function novice({ rules, state }, random) {
  const decide = rules.bot(state, random);
  const onTheWay = Array(REACTION_TICKS).fill(0);
  let [wanted, made] = [0, 0];
  return () => {
    const next = decide();
    if (next !== wanted) made = random.chance(MISTAKES_A_DECISION) ? random.integer(0, rules.maxInput) : next;
    wanted = next;
    onTheWay.push(made);
    return onTheWay.shift();
  };
}

export const PLAYERS = {
  idle: () => () => 0,
  random: atRandom,
  novice,
  bot: ({ rules, state }, random) => rules.bot(state, random),
};
