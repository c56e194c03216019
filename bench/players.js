import { findGame } from '../src/catalogue.js';
import { medalOf } from '../src/core/medals.js';
import { Random } from '../src/core/random.js';
import { Run } from '../src/core/run.js';
import { PLAYERS } from '../test/support/players.js';
import { median } from './figures.js';

const SEEDS = Number(process.env.PLAYERS_SEEDS ?? 200);
/** Some classic games have no end for a player who keeps still. */
const MAX_TICKS = 10 * 60 * 60;

function play(rules, mode, makePlayer, seed) {
  const run = new Run(rules, seed, { mode });
  const decide = makePlayer(run, new Random(seed, 'bot'));
  while (!run.ended && run.state.tick < MAX_TICKS) run.step(decide());
  const { score, tick, outcome } = run.state;
  return { score, seconds: tick / 60, won: outcome === 'won', medal: medalOf(run) };
}

function rowOf(runs) {
  const share = (test) => `${Math.round((100 * runs.filter(test).length) / runs.length)}%`;
  return {
    score: median(runs.map(({ score }) => score)),
    seconds: Math.round(median(runs.map(({ seconds }) => seconds))),
    shortest: Math.floor(Math.min(...runs.map(({ seconds }) => seconds))),
    won: share(({ won }) => won),
    bronze: share(({ medal }) => medal),
    silver: share(({ medal }) => medal === 'silver' || medal === 'gold'),
    gold: share(({ medal }) => medal === 'gold'),
  };
}

export function players(_tags, modes) {
  const rows = {};
  for (const { tag, mode, name } of modes) {
    const { rules } = findGame(tag);
    for (const [player, makePlayer] of Object.entries(PLAYERS))
      rows[`${name}, ${player}`] = rowOf(
        Array.from({ length: SEEDS }, (_, at) => play(rules, mode, makePlayer, `players-${at}`)),
      );
  }
  return {
    title: `Four players over ${SEEDS} seeds: medians, and the share of runs that reach each medal`,
    rows,
  };
}
