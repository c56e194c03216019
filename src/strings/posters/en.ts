// The few words that load before Play. The rest are in the folder above.

export const poster = {
  play: 'Play',
  watch: 'Watch replay',
  challenge: 'Take the challenge',
  loading: 'Loading…',
  retry: 'Try again',
  loadFailed: 'The game’s files did not load.',
  highScores: 'High scores',
  settings: 'Settings',
  help: 'Help',
};

/** The English name of a mode is made from its id. Every game has this one, and names its others in its own words. */
export type PosterWords = typeof poster & { classic: string };
