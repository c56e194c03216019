/** In the file that is fetched later. */
export const laterWords = {
  plaqueHelp:
    'A match that she didn’t order halves your multiplier and leaves plaque, which costs time. A match beside plaque clears it.',
  streakHelp:
    'An order with no wrong match adds 1 to your multiplier, or 2 before the gold bar runs out. Three start a sugar rush.',
  brushHelp: '{sweet} is always safe, and earns a brush. Swap the brush to clear a row.',
  cakeHelp: 'Get the cake to the bottom for more time.',
  specialsHelp: 'Match 4 or 5 for a special. Try swapping two specials.',
  quick: 'Quick!',
  scrub: 'Match beside plaque!',
  tip: 'Match what lights up!',
};
