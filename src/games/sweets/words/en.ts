import type { GameWords } from '../../../contract/words.js';

/** What both modes say. */
export const tableWords = {
  'sweet-tooth': 'Sweet Tooth',
  credits: 'Modelled on Siya Ng’s Sweetly.',
  won: 'Sweetly is gleaming!',
  touchHelp: 'Swipe a sweet toward its neighbour, or tap one and then the other.',
  gamepadHelp:
    'Move with the pad or a stick. Pick a sweet with A, then push it toward its neighbour. B lets go.',
  moveCursor: 'Move the cursor',
  board: 'Board',
  emptyCell: 'Empty',
  rainbowCake: 'Rainbow cake',
  vanillaCupcake: 'Vanilla cupcake',
  iceCream: 'Ice cream',
  chocolateCake: 'Chocolate cake',
  strawberryParfait: 'Strawberry parfait',
  sugarStar: 'Sugar star',
  stripedRow: '{sweet}, striped across',
  stripedColumn: '{sweet}, striped down',
  wrapped: '{sweet}, wrapped',
  secondsLeft: 'Seconds left: {count}',
  movesLeft: 'Moves left: {count}',
  matched: 'Matched {count} for {points} points.',
  refused: 'No line. The sweets go back.',
  hintRight: 'Hint: swap row {row}, column {col} with the sweet to its right.',
  hintDown: 'Hint: swap row {row}, column {col} with the sweet below it.',
};

export const words = {
  ...tableWords,
  story:
    'Sweetly has worked so long without sweets that she has turned yellow. Feed her on her one short break: swap neighbours into lines of three. Four make a stripe, an L or T a wrapper, and five a sugar star.',
  over: '{count} short of the goal',
  keyboardHint: 'Swap two neighbours to line up three. Click, drag, or use the arrows and Space.',
  touchHint: 'Swipe a sweet to line up three',
  gamepadHint: 'Pick a sweet with A, then push it.',
  pickSweet: 'Pick a sweet',
  shuffled: 'No moves were left, so the board is reshuffled.',
  mood0: 'Sweetly is still yellow and drooping.',
  mood1: 'Sweetly is a little less tired.',
  mood2: 'Sweetly is smiling again.',
  mood3: 'Sweetly is nearly white.',
  mood4: 'Sweetly is gleaming and strong.',
} satisfies GameWords;
