// What is said in place of the words about Sweetly and her teeth, on a page that has a hero of its own.
// That hero may be anyone or anything, so these give it no name and no gender.

export const classic = {
  'sweet-tooth': 'Cravings',
  tagline: 'Match three treats. Feed a hungry friend.',
  story:
    'Someone has worked all day without a bite, and has one short break. Swap neighbours into lines of three to serve them. Four make a stripe, an L or T a wrapper, and five a sugar star.',
  won: 'Full and happy!',
  mood0: 'Still tired and hungry.',
  mood1: 'A little less hungry.',
  mood2: 'Smiling again.',
  mood3: 'Nearly full.',
  mood4: 'Full and happy.',
};

export const orders = {
  tagline: 'Fill the orders. Fight the slime.',
  story: 'Match what is ordered, which lights up. Each order buys time. Fill 20 to win.',
  over: 'Asleep, with {count} to go',
  plaque: 'Slime',
  plaqueHelp:
    'A match that wasn’t ordered halves your multiplier and leaves slime, which costs time. A match beside slime clears it.',
  scrub: 'Match beside slime!',
  toothbrush: 'Brush',
  brushHelp: '{sweet} is always safe, and earns a brush. Swap the brush to clear a row.',
  toothache: 'Slime attack!',
  toothacheHelp: 'Any match clears slime beside it.',
};

/** A language that lacks one of these, or has one too many, doesn't compile. */
export type Classic = typeof classic;
export type Orders = typeof orders;
