// A name in braces is replaced by a value, and {KeyW} by the letter that the player's keyboard has in that place.

/** The name under which a run is listed when its own is refused. */
export const anonymous = 'Player';

/** For the ending, and for every table of scores. */
export const results = {
  score: 'Score',
  replay: 'Replay',
  anonymous,
  byTime: 'Wins rank by time.',
};

/** For a run that the score server has refused. */
export const refusals = {
  tooLate: 'The board has closed.',
  notAccepted: 'The board did not accept this run.',
  refusedLater: 'An earlier score of yours was not listed.',
  banned: 'You are banned from this board.',
};

/** For a run that can't be ranked. */
export const obstacles = {
  notOpen: 'The board has not opened yet.',
  opensOn: 'The board opens on {time}.',
  noTries: 'No tries left.',
  noTriesUntil: 'No tries left until {time}.',
  signIn: 'Sign in to take part.',
  unavailable: 'The board is not available just now.',
  fullSpeedOnly: 'Only runs at full speed are ranked. Change the speed in Settings.',
  cannotRank: 'This game can’t be ranked.',
};

/** For the poster of a challenge. */
export const invitation = {
  toBeat: 'Score to beat: {score}',
  timeToBeat: 'Score to beat: {score} in {time}',
};

/** For watching a replay, and for playing against one. */
export const replays = {
  watchAgain: 'Watch again',
  replayEnded: 'End of replay',
  speed: 'Speed {speed}×',
  seek: 'Position',
  rival: 'Rival',
  rivalBeaten: 'You beat your rival’s {score} in {time}.',
  rivalStands: 'Your rival’s {score} in {time} stands.',
  rivalTied: 'A tie with your rival’s {score}.',
  watchOnly: 'Other rules: replay only',
};

export const cabinet = {
  lives: 'Lives: {count}',
  goal: 'Goal: {goal}',
  wave: 'Wave {wave}',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  endRun: 'End run',
  mute: 'Mute',
  fullScreen: 'Full screen',
  back: 'Back',
  playAgain: 'Play again',
  toPoster: 'Title screen',
  watchReplay: 'Watch replay',
  demo: 'Demo',
  unranked: 'Unranked',
  missedBoard: 'Unranked: the board was not available.',
  unrankedFor: 'This run is unranked. {reason}',
  keySpace: 'Space',
  keyEscape: 'Esc',
  keyEnter: 'Enter',
  sayPlaying: 'Playing {title}.',
  sayScore: 'Score {score}.',
  noWebGl: 'This game needs WebGL, which this browser has turned off or lacks.',
  crashed: 'The game stopped on an error.',
  runEnded: 'Run ended',
  slowed: 'Slowed to {speed}%',
  slowedNote: 'A slowed run is unranked, and its score is kept apart.',
};

/** A language that lacks one of these, or has one too many, doesn't compile. */
export type ShellWords = typeof results &
  typeof refusals &
  typeof obstacles &
  typeof invitation &
  typeof replays &
  typeof cabinet;
