import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { inputFor, KINDS, sweetAt } from '../../src/games/sweets/rules/board.js';
import { findLines } from '../../src/games/sweets/rules/lines.js';
import { rules } from '../../src/games/sweets/rules/modes.js';
import { craving } from '../../src/games/sweets/rules/sweet-tooth/orders.js';
import { cellsOf, orderedKinds } from '../../src/games/sweets/rules/sweet-tooth/state.js';
import { kindsLinedUp, movesFor, safeKinds } from '../../src/games/sweets/rules/sweet-tooth/swaps.js';
import { keepUp } from '../../src/games/sweets/rules/sweet-tooth/upkeep.js';
import { PLAYERS } from '../support/players.js';
import { anySeed, holds, wait } from '../support/properties.js';

const SIDE = 7;
const POINTS_A_SECOND_LEFT = 100;
const [RAINBOW, CUPCAKE, ICE_CREAM, CHOCOLATE, PARFAIT] = KINDS;
const PIECES = {
  r: [RAINBOW],
  v: [CUPCAKE],
  i: [ICE_CREAM],
  '*': ['sugar-star', 'star'],
  X: ['plaque'],
  T: ['toothbrush', 'striped-row'],
  B: ['birthday-cake'],
  W: ['wall'],
};
const SPECIALS = { '-': 'striped-row', '|': 'striped-column', '#': 'wrapped' };

const newRun = (seed = 'a', options = {}) => new Run(rules, seed, { mode: 'sweet-tooth', ...options });
const cueOf = (cues, type) => cues.find((cue) => cue.type === type);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** A run that wants 30 rainbow cakes, with these rows from the top left. Every other cell makes no line. */
function runWith(rows, more = {}, options = {}) {
  const run = newRun('a', options);
  const { state } = run;
  state.cells = state.cells.map((_, cell) => {
    const [letter, mark] = rows[Math.floor(cell / SIDE)]?.split(' ')[cell % SIDE] ?? '.';
    const [kind, special] = PIECES[letter] ?? [cell % 2 ? CHOCOLATE : PARFAIT];
    return sweetAt(state, cell, kind, special ?? SPECIALS[mark]);
  });
  Object.assign(state, { order: [craving(RAINBOW, 30)], nextOrder: [craving(CUPCAKE, 99)], ...more });
  return run;
}

/** Swaps two cells, and returns the cues up to the first of type `until`. */
function swap(run, first, second, until = 'settled') {
  const cues = [];
  for (let input = inputFor(first, second); !cueOf(cues, until) && !cueOf(cues, 'refused'); input = 0) {
    run.step(input);
    cues.push(...run.state.cues);
  }
  return cues;
}

function playOut(run, makePlayer, afterTick = () => {}) {
  const decide = makePlayer(run, new Random(run.seed, 'bot'));
  while (!run.ended) {
    run.step(decide());
    afterTick(run.state);
  }
  return run.state;
}

/** A player who takes one of `movesOf` after each short look. */
const choosing =
  (movesOf, lookTicks) =>
  ({ state }, random) =>
  () =>
    state.phase === 'settled' && state.phaseAge >= lookTicks ? inputFor(...random.pick(movesOf(state))) : 0;
const safeMoves = (state) => movesFor(state, safeKinds(state));
const hasOrderedMatch = (state) =>
  anyLine(state).some((move) => kindsLinedUp(state, move).some((kind) => orderedKinds(state).includes(kind)));
const anyLine = (state) => movesFor(state, KINDS);

describe('the opening of Sweet Tooth', () => {
  it('shows a swap that fills the first order within a second', () => {
    holds(
      [anySeed],
      (seed) => {
        const run = newRun(seed);
        assert.deepEqual(run.rules.snapshot(run.state).order, [{ kind: PARFAIT, left: 3 }]);
        const cues = swap(run, ...run.state.hint, 'filled');
        assert.deepEqual([cueOf(cues, 'filled').bought, run.state.tick < 60], [8, true]);
      },
      40,
    );
  });

  it('holds the clock for 15 s, and then gives an idle player 40 s and no points', () => {
    const { tick, score, outcome } = playOut(newRun(), PLAYERS.idle);
    assert.deepEqual([tick, score, outcome], [55 * 60, 0, 'over']);
  });
});

describe('an order', () => {
  const LINE = ['r r . r'];

  it('counts off its sweets, which score by the streak', () => {
    const run = runWith(LINE, { streak: 4 });
    swap(run, 2, 3, 'ate');
    assert.deepEqual([run.state.order[0].left, run.state.score], [27, 3 * 5 * 4]);
  });

  it('buys from 8 s down to 3, less one for each plaque, or half as many moves', () => {
    const boughtAfter = (ordersFilled, rows, options) =>
      cueOf(
        swap(runWith(rows, { order: [craving(RAINBOW, 3)], ordersFilled }, options), 2, 3, 'filled'),
        'filled',
      ).bought;
    const rotten = [...LINE, '.', '.', 'X . X . X'];
    assert.deepEqual(
      [
        boughtAfter(0, LINE),
        boughtAfter(19, LINE),
        boughtAfter(0, rotten),
        boughtAfter(19, rotten),
        boughtAfter(0, LINE, { moves: 5 }),
      ],
      [8, 3, 5, 1, 4],
    );
  });

  it('adds 2 to the streak if it is quick, 1 if it is slow, and none after a stain', () => {
    const streakAfter = (more) => {
      const run = runWith(LINE, { order: [craving(RAINBOW, 3)], streak: 5, ...more });
      swap(run, 2, 3, 'filled');
      return run.state.streak;
    };
    assert.deepEqual(
      [{ patience: 60 }, { patience: 5 }, { patience: 60, isClean: false }].map(streakAfter),
      [7, 6, 5],
    );
  });

  it('pays a bonus for each of its sweets, if it is clean', () => {
    const scoreAfter = (isClean) => {
      const run = runWith(LINE, { order: [craving(RAINBOW, 3)], isClean });
      swap(run, 2, 3, 'filled');
      return run.state.score;
    };
    assert.deepEqual([true, false].map(scoreAfter), [15 + 3 * 15 * 2, 15]);
  });

  it('is a toothache three times and a binge with a star twice, at places that vary by its theme', () => {
    const courseOf = (theme) => {
      const [toothaches, binges] = [new Set(), []];
      const run = newRun('a', { moves: 200 });
      run.state.theme = theme;
      playOut(run, choosing(safeMoves, 1), ({ order, ordersFilled, cues }) => {
        if (order[0]?.kind === 'plaque') toothaches.add(ordersFilled + 1);
        if (
          cues.some(({ type }) => type === 'filled') &&
          ordersFilled > 8 &&
          order.length === 1 &&
          order[0].kind !== 'plaque'
        )
          binges.push(ordersFilled + 1);
      });
      return `${[...toothaches]} ${binges}`;
    };
    assert.deepEqual([0, 1, 5].map(courseOf), ['7,12,17 10,15', '8,13,18 11,16', '9,14,19 12,17']);
    const run = runWith(LINE, { order: [craving(RAINBOW, 3)], ordersFilled: 8, theme: 0 });
    swap(run, 2, 3);
    assert.equal(cellsOf(run.state, 'sugar-star').length, 1);
  });

  it('that is the third clean one brings 6 s in which any match explodes and none stains', () => {
    const run = runWith(LINE, { order: [craving(RAINBOW, 3)], rushCharge: 2 });
    assert.ok(cueOf(swap(run, 2, 3), 'rush'));
    const { rushLeft } = run.state;
    const rushing = runWith(['v v . v'], { rushLeft });
    const cues = swap(rushing, 2, 3, 'ate');
    assert.deepEqual(
      [Math.round(rushLeft / 60), cueOf(cues, 'ate').eaten.size, cueOf(cues, 'stained')],
      [6, 6, undefined],
    );
  });
});

describe('plaque', () => {
  it('comes of each sweet that she did not order, which halves the streak and costs 3 s, but less while the player learns', () => {
    const harmAfter = (ordersFilled) => {
      const run = runWith(['v v . v'], { streak: 9, ordersFilled });
      const cues = swap(run, 2, 3);
      const drips = cues.filter(({ type, kind }) => type === 'turned' && kind === 'plaque');
      return [drips.length, run.state.streak, cueOf(cues, 'stained').bought];
    };
    assert.deepEqual(
      [harmAfter(4), harmAfter(5)],
      [
        [1, 5, 0],
        [3, 5, -3],
      ],
    );
  });

  it('is what a toothache orders: it drips onto the board with three to spare, and any match may clear it', () => {
    const arriving = runWith(['r r . r'], {
      order: [craving(RAINBOW, 3)],
      nextOrder: [craving('plaque', 4)],
    });
    swap(arriving, 2, 3);
    assert.equal(cellsOf(arriving.state, 'plaque').length, 4 + 3);
    const cues = swap(runWith(['v v . v', 'X'], { order: [craving('plaque', 1)] }), 2, 3, 'ate');
    assert.deepEqual([cueOf(cues, 'stained'), cueOf(cues, 'filled').bought], [undefined, 8]);
  });

  it('never comes of ice cream, or of a line that sets off a special', () => {
    for (const row of ['i i . i', 'v- v . v'])
      assert.equal(cueOf(swap(runWith([row]), 2, 3), 'stained'), undefined);
  });

  it('spares a swap made just as the order changed, but only against the clock', () => {
    const isStained = (ticks, options) => {
      const run = runWith(['v v . v'], { formerKinds: [CUPCAKE], graceUntil: 40 }, options);
      wait(run, ticks);
      return !!cueOf(swap(run, 2, 3), 'stained');
    };
    assert.deepEqual([isStained(20), isStained(40), isStained(20, { moves: 5 })], [false, true, true]);
  });

  it('can’t be swapped, and is cleared by a safe match beside it', () => {
    assert.ok(cueOf(swap(runWith(['r r X r']), 2, 3), 'refused'));
    const scrubbedBy = (row) => cueOf(swap(runWith([row, 'X . . . . X']), 2, 3, 'ate'), 'scrubbed')?.cell;
    assert.deepEqual([scrubbedBy('r r . r'), scrubbedBy('v v . v')], [7, undefined]);
  });

  it('spreads to a neighbour when it is left alone, from the sixth order on', () => {
    const after = (ordersFilled) => {
      const { state } = runWith(['r r . r', '.', '.', '. . . X'], { ordersFilled });
      for (let move = 0; move < 3; move++) keepUp(state);
      return cellsOf(state, 'plaque').filter((cell) => cell !== 24);
    };
    assert.deepEqual(after(5), []);
    assert.ok([[17], [23], [25], [31]].some((cells) => `${cells}` === `${after(6)}`));
  });
});

describe('the specials of Sweet Tooth', () => {
  const eatenBy = (pair, first = '.') =>
    cueOf(swap(runWith([first, '.', '.', `. . ${pair}`]), 23, 24, 'ate'), 'ate').eaten.size;

  it('combine into a cross, a triple cross, a blast of five by five, or the whole board', () => {
    assert.deepEqual(
      ['r- v|', 'r- v#', 'r# v#', '* *'].map((pair) => eatenBy(pair)),
      [13, 33, 25, 49],
    );
  });

  it('turn a whole kind special, with a star', () => {
    // The pair with its 3 by 3, and the 2 by 2 of the cupcake in the corner.
    assert.equal(eatenBy('* v#', 'v'), 9 + 4);
  });

  it('include a toothbrush, which ice cream earns and which sweeps the row that it is swapped into', () => {
    const earning = runWith(['i i . i'], { brushCharge: 21 });
    swap(earning, 2, 3);
    assert.equal(cellsOf(earning.state, 'toothbrush').length, 1);
    const cues = swap(runWith(['T', '. . . X']), 0, 7, 'ate');
    assert.deepEqual(
      [[...cueOf(cues, 'ate').eaten.keys()], cueOf(cues, 'scrubbed').cell],
      [[7, 8, 9, 11, 12, 13], 10],
    );
  });

  it('leave a birthday cake alone, which at the bottom buys 15 s and a bite of the whole board', () => {
    const blasted = runWith(['T', '. . . B']);
    swap(blasted, 0, 7, 'ate');
    assert.deepEqual(cellsOf(blasted.state, 'birthday-cake'), [10]);
    const run = runWith(['.', '.', '.', '.', '.', 'B', 'r r . r'], { score: 1 });
    swap(run, 44, 45, 'chomped');
    const { tick, ticksLeft } = run.state;
    assert.equal(ticksLeft, 2400 + 900 - (tick - 1));
    while (!cueOf(run.state.cues, 'ate')) run.step(0);
    assert.ok(run.state.cells.every((sweet) => !sweet));
  });
});

describe('the floor of the tray', () => {
  const wallsAfter = (ordersFilled, rows = ['r r . r']) => {
    const { state } = runWith(rows, { ordersFilled, theme: 1 });
    keepUp(state);
    return cellsOf(state, 'wall');
  };

  it('is flat at first, and has another shape after every fifth order', () => {
    assert.deepEqual(
      [4, 5, 10].map((orders) => wallsAfter(orders)),
      [[], [28, 35, 36, 42, 43, 44], [37, 39, 42, 44, 46, 48]],
    );
  });

  it('waits for a birthday cake that is in its way', () => {
    assert.deepEqual(wallsAfter(5, ['r r . r', '.', '.', '.', 'B']), []);
  });

  it('can’t be swapped or blasted, and is the bottom for a cake', () => {
    const rows = ['.', '.', '.', '.', 'B', 'T', 'W'];
    assert.ok(cueOf(swap(runWith(rows), 35, 42), 'refused'));
    const run = runWith(rows);
    swap(run, 35, 36, 'chomped');
    while (!cueOf(run.state.cues, 'ate')) run.step(0);
    assert.deepEqual(
      run.state.cells.flatMap((sweet) => sweet?.kind ?? []),
      ['wall'],
    );
  });
});

describe('a whole run of Sweet Tooth', () => {
  it('always settles with a full board, no line and a match for the order, however it is played', () => {
    holds(
      [anySeed],
      (seed) => {
        playOut(newRun(seed, { moves: 60 }), choosing(anyLine, 1), (state) => {
          if (!cueOf(state.cues, 'settled') || state.outcome) return;
          assert.ok(state.cells.every(Boolean) && !findLines(state).length);
          assert.ok(hasOrderedMatch(state));
        });
      },
      15,
    );
  });

  it('finds such a match even on a board where no one change gives one', () => {
    const { state } = runWith(Array(SIDE).fill('X X X X X X X'));
    keepUp(state);
    assert.deepEqual([hasOrderedMatch(state), findLines(state)], [true, []]);
  });

  it('is won at the twentieth order, which pays for the time left', () => {
    const run = runWith(['r r . r'], {
      order: [craving(RAINBOW, 3)],
      nextOrder: [],
      ordersFilled: 19,
      streak: 9,
    });
    const { points } = cueOf(swap(run, 2, 3), 'cashed');
    assert.deepEqual(
      [run.state.outcome, points],
      ['won', run.rules.snapshot(run.state).secondsLeft * POINTS_A_SECOND_LEFT * 10],
    );
  });

  const scoreOf = (player) => median([...'abcdefghi'].map((seed) => playOut(newRun(seed), player).score));

  it('gives no medal for matching anything at all, however fast', () => {
    assert.ok(scoreOf(choosing(anyLine, 10)) < newRun().rules.medals[0] / 2);
  });

  it('pays more for a second left than a fast player earns by putting off the end', () => {
    const run = newRun();
    const { state } = run;
    // No rush or cake comes during the last order.
    Object.assign(state, { order: [craving(RAINBOW, 9999)], ordersFilled: 19, ticksLeft: 300 * 60 });
    playOut(run, choosing(safeMoves, 20));
    assert.ok(state.score / 300 < POINTS_A_SECOND_LEFT, `${state.score / 300} a second`);
  });
});
