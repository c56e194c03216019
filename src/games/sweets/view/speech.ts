// What a screen reader hears of the table, in both modes.
import type { Say } from '../../../contract/words.js';
import { type Board, colOf, isFlavour, KINDS, rowOf, type Sweet } from '../rules/board.js';
import { secondsLeft, type Table, type TableState } from '../rules/table.js';
import type { AnyCue } from './cue.js';

const SPOKEN_SECONDS = [60, 30, 10];

/** The accessible names of the grid and its cells. */
export interface Names {
  board(): string;
  sweet(sweet: Sweet): string;
}

/** `ice-cream` has the word `iceCream`. */
export const wordFor = (name: string): string =>
  name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());

/** The word for what each piece's slot replaces. */
export const PIECE_WORDS = Object.fromEntries(KINDS.map((kind, at) => [`piece-${at + 1}`, wordFor(kind)]));

export function nameOf({ kind, special }: Sweet, say: Say): string {
  const name = say(wordFor(kind));
  return special && isFlavour(kind) ? say(wordFor(special), { sweet: name }) : name;
}

export const placeOf = (board: Board, cell: number): { row: number; col: number } => ({
  row: rowOf(board, cell) + 1,
  col: colOf(board, cell) + 1,
});

export const turnsText = (state: Table, say: Say): string =>
  say(state.movesLeft === null ? 'secondsLeft' : 'movesLeft', {
    count: state.movesLeft ?? secondsLeft(state) ?? 0,
  });

export function describeTable(cue: AnyCue, state: TableState, say: Say): string | undefined {
  if (cue.type === 'refused') return say(cue.type);
  if (cue.type === 'second' && SPOKEN_SECONDS.includes(cue.left)) return turnsText(state, say);
  if (cue.type === 'hinted') {
    const [first, second] = cue.swap;
    return say(second === first + 1 ? 'hintRight' : 'hintDown', placeOf(state, first));
  }
  if (cue.type !== 'settled') return undefined;
  const matched = `${say('matched', { count: cue.sweets, points: cue.points })} ${say('sayScore', { score: state.score })}`;
  return state.movesLeft === null ? matched : `${matched} ${turnsText(state, say)}`;
}
