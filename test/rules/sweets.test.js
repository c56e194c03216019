import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { inputFor, KINDS, sweetAt } from '../../src/games/sweets/rules/board.js';
import { reshuffle } from '../../src/games/sweets/rules/dealing.js';
import { eat } from '../../src/games/sweets/rules/eating.js';
import { legalSwaps } from '../../src/games/sweets/rules/lines.js';
import { rules } from '../../src/games/sweets/rules/rules.js';
import { allSwaps, findSwap, hasLine, kindsOf } from '../support/find-swap.js';
import { anySeed, holds, wait } from '../support/properties.js';

const SPECIALS = { '-': 'striped-row', '|': 'striped-column', '#': 'wrapped' };
const SIZES = Array.from({ length: 36 }, (_, at) => ({ cols: 4 + (at % 6), rows: 4 + Math.floor(at / 6) }));
const look = (run) => rules.snapshot(run.state);
const inputOf = ({ state: { cols } }, { from, to }) =>
  inputFor(from[0] * cols + from[1], to[0] * cols + to[1]);

/** A board from rows of `a` to `e` with a special's mark, `*` for a star, and `.` for sweets that make no line. */
function boardOf(...rows) {
  const names = rows.map((row) => row.split(' '));
  const board = { cols: names[0].length, rows: rows.length };
  board.cells = names.flat().map(([letter, mark], cell) => {
    if (letter === '*') return sweetAt(board, cell, 'sugar-star', 'star');
    const filler = 3 + (((cell % board.cols) + Math.floor(cell / board.cols)) % 2);
    return sweetAt(board, cell, KINDS[letter === '.' ? filler : 'abcde'.indexOf(letter)], SPECIALS[mark]);
  });
  return board;
}

function finishMove(run, input) {
  const cues = [];
  do {
    run.step(input);
    cues.push(...run.state.cues);
    input = 0;
  } while (!look(run).settled);
  return cues;
}

function checkPlayable(run) {
  const kinds = kindsOf(look(run));
  assert.ok(kinds.flat().every(Boolean));
  assert.ok(
    !hasLine(kinds.map((row, y) => row.map((kind, x) => (kind === 'sugar-star' ? `${x} ${y}` : kind)))),
  );
  assert.ok(run.ended || findSwap(kinds));
}

describe('eating', () => {
  const eaten = (board, swap = null) => [...eat(board, swap).eaten.keys()].sort((a, b) => a - b);
  const left = (board, swap = null) =>
    [...eat(board, swap).made].map(([cell, { special }]) => [cell, special]);

  it('takes lines across and down, and counts a crossing once', () => {
    assert.deepEqual(eaten(boardOf('a a a .', '. . . b', '. . . b', '. . . b')), [0, 1, 2, 7, 11, 15]);
    assert.deepEqual(eaten(boardOf('. a . .', 'a a a .', '. a . .', '. . . .')), [1, 4, 5, 6, 9]);
  });

  it('leaves a stripe for four, a wrapper for an L or T, and a star for five', () => {
    assert.deepEqual(left(boardOf('a a a .', '. . . .')), []);
    assert.deepEqual(left(boardOf('a a a a', '. . . .'), [1, 5]), [[1, 'striped-row']]);
    assert.deepEqual(left(boardOf('a .', 'a .', 'a .', 'a .')), [[4, 'striped-column']]);
    assert.deepEqual(left(boardOf('a a a', 'a . .', 'a . .')), [[0, 'wrapped']]);
    assert.deepEqual(left(boardOf('a a a', '. a .', '. a .')), [[1, 'wrapped']]);
    assert.deepEqual(left(boardOf('a a a a a', '. . a . .', '. . a . .')), [[2, 'star']]);
  });

  it('clears a row, a column, 3 by 3, or a kind', () => {
    assert.deepEqual(eaten(boardOf('a . . .', 'a- . . .', 'a . . .')), [0, 4, 5, 6, 7, 8]);
    assert.deepEqual(eaten(boardOf('a a| a .', '. . . .', '. . . .')), [0, 1, 2, 5, 9]);
    assert.deepEqual(
      eaten(boardOf('. . . .', 'a a# a .', '. . . .', '. . . .')),
      [0, 1, 2, 4, 5, 6, 8, 9, 10],
    );
    assert.deepEqual(eaten(boardOf('* b . a', '. . b .', 'b . . .'), [0, 1]), [0, 1, 6, 8]);
    assert.equal(eaten(boardOf('* * . a', '. . b .'), [0, 1]).length, 8);
  });

  it('lets specials set each other off', () => {
    const board = boardOf('a a- a b|', '. . . .', 'b . . *', '. . . .');
    assert.deepEqual(eaten(board), [0, 1, 2, 3, 7, 8, 11, 15]);
  });
});

describe('a run of Sweetly', () => {
  it('has five sweets and 100 seconds of ticks', () => {
    const run = new Run(rules, 'clock');
    assert.deepEqual([...new Set(kindsOf(look(run)).flat())].sort(), [
      'chocolate-cake',
      'ice-cream',
      'rainbow-cake',
      'strawberry-parfait',
      'vanilla-cupcake',
    ]);
    wait(run, 5999);
    assert.deepEqual([run.ended, look(run).secondsLeft, look(run).movesLeft], [false, 1, null]);
    run.step(0);
    assert.deepEqual([run.state.outcome, look(run).secondsLeft], ['over', 0]);
  });

  it('scores 5 a sweet times the cascade step, and takes about 0.6 s a cycle', () => {
    const steps = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const run = new Run(rules, `${seed}`);
      const meals = finishMove(run, inputOf(run, findSwap(kindsOf(look(run))))).filter(
        ({ type }) => type === 'ate',
      );
      assert.equal(
        run.state.score,
        meals.reduce((sum, { eaten }, at) => sum + eaten.size * 5 * (at + 1), 0),
      );
      if (meals.length === 1) assert.ok(run.state.tick >= 30 && run.state.tick <= 46);
      steps.add(meals.length);
    }
    assert.ok([1, 2, 3].every((count) => steps.has(count)));
  });

  it('keeps a swap made while sweets fall, and tries it when they land', () => {
    const run = new Run(rules, 'keep');
    run.step(inputOf(run, findSwap(kindsOf(look(run)))));
    while (run.state.phase !== 'falling') run.step(0);
    const tries = finishMove(run, inputFor(0, 1)).filter(({ type }) =>
      /^(swapped|refused|settled)$/.test(type),
    );
    assert.match(tries.map(({ type }) => type).join(), /^settled,(swapped|refused)/);
  });

  it('hints a legal move after 5 s, however many swaps were refused', () => {
    const run = new Run(rules, 'hint');
    wait(run, 200);
    run.step(inputOf(run, findSwap(kindsOf(look(run)), false)));
    wait(run, 98);
    assert.equal(run.state.hint, null);
    run.step(0);
    finishMove(run, inputFor(...run.state.hint));
    assert.ok(run.state.score > 0 && run.state.hint === null);
  });

  it('finishes and counts the cascade that is running at zero, and wins at the goal but not before the end', () => {
    const run = new Run(rules, 'late', { time: 10, goal: 15 });
    wait(run, 598);
    finishMove(run, inputOf(run, findSwap(kindsOf(look(run)))));
    assert.ok(run.state.tick > 600 && run.state.outcome === 'won');
    const early = new Run(rules, 'late', { goal: 15 });
    finishMove(early, inputOf(early, findSwap(kindsOf(look(early)))));
    assert.deepEqual([early.ended, look(early).mood], [false, 4]);
  });

  it('changes her mood at each quarter of the goal', () => {
    const { state } = new Run(rules, 'mood', { goal: 400 });
    assert.deepEqual(
      [0, 99, 100, 200, 399, 400, 900].map((score) => rules.snapshot({ ...state, score }).mood),
      [0, 0, 1, 2, 3, 4, 4],
    );
  });

  for (const options of [{ cols: 4, rows: 4 }, {}, { cols: 9, rows: 9 }, { cols: 9, rows: 4, time: 30 }]) {
    it(`is won about half the time by any legal move each 2.5 s, with ${JSON.stringify(options)}`, () => {
      let wins = 0;
      for (let seed = 0; seed < 100; seed++) {
        const run = new Run(rules, `goal ${seed}`, options);
        const random = new Random(`${seed}`, 'bot');
        for (let due = run.state.ticksLeft - 75; !run.ended;) {
          const moves = run.state.phase === 'settled' && run.state.ticksLeft <= due;
          if (moves) due -= 150;
          run.step(moves ? inputFor(...random.pick(legalSwaps(run.state))) : 0);
        }
        wins += run.result().won;
      }
      assert.ok(wins >= 35 && wins <= 65, `${wins} of 100`);
    });
  }
});

describe('on every board from 4 by 4 to 9 by 9', () => {
  const onEverySize = (extra, check, runs) =>
    SIZES.forEach((size) =>
      holds(
        [anySeed, extra],
        (seed, value) => check(new Run(rules, seed, { ...size, moves: 12 }), value),
        runs,
      ),
    );

  it('an opening or settled board has no match and has a move', () => {
    onEverySize(
      fc.nat(),
      (run, pick) => {
        for (checkPlayable(run); !run.ended; checkPlayable(run)) {
          const swaps = legalSwaps(run.state);
          finishMove(run, inputFor(...swaps[pick % swaps.length]));
        }
      },
      3,
    );
  });

  it('a swap with no line goes back, scores nothing and costs no move', () => {
    onEverySize(
      fc.nat(),
      (run, pick) => {
        const before = look(run);
        const refused = allSwaps(kindsOf(before)).filter(({ legal }) => !legal);
        assert.equal(finishMove(run, inputOf(run, refused[pick % refused.length]))[0].type, 'refused');
        assert.deepEqual({ ...look(run), tick: 0 }, before);
      },
      3,
    );
  });

  it('a reshuffle ends with a playable board, even from sweets that allow none', () => {
    onEverySize(
      fc.integer({ min: 1, max: 5 }),
      (run, kinds) => {
        run.state.cells.forEach((sweet, cell) => (sweet.kind = KINDS[cell % kinds]));
        reshuffle(run.state, run.state.random);
        checkPlayable(run);
      },
      3,
    );
  });

  it('frantic input during a cascade never corrupts the board', () => {
    onEverySize(
      fc.array(fc.nat(rules.maxInput), { minLength: 50, maxLength: 50 }),
      (run, inputs) => {
        const { state } = run;
        while (!run.ended && state.tick < 400) {
          const { score } = state;
          run.step(state.phase === 'settled' ? inputFor(...legalSwaps(state)[0]) : inputs[state.tick % 50]);
          const sweets = state.cells.filter(Boolean);
          assert.equal(new Set(sweets).size, sweets.length);
          assert.ok(state.phase === 'eating' || sweets.length === state.cols * state.rows);
          assert.equal(state.score - score, state.cues.find(({ type }) => type === 'ate')?.points ?? 0);
          if (state.phase === 'settled' || state.phase === 'refusing') checkPlayable(run);
        }
      },
      2,
    );
  });
});

describe('with no move left', () => {
  it('the same sweets are reshuffled, for no points, while the clock stops', () => {
    let shuffles = 0;
    const run = new Run(rules, 'stuck', { cols: 4, rows: 4, time: 600 });
    const { state } = run;
    while (!run.ended && shuffles < 10) {
      const before = { sweets: new Set(state.cells), score: state.score, ticksLeft: state.ticksLeft };
      run.step(state.phase === 'settled' ? inputFor(...legalSwaps(state)[0]) : 0);
      if (state.phase !== 'shuffling') continue;
      shuffles += state.phaseAge === 0;
      assert.deepEqual([state.score, state.ticksLeft], [before.score, before.ticksLeft]);
      assert.ok(state.cells.every((sweet) => before.sweets.has(sweet)));
    }
    assert.equal(shuffles, 10);
  });
});
