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

/** For the ending, and for the menus that open from it. */
export const entryForm = {
  yourName: 'Your name',
  padSpelling: 'X adds a letter, the shoulders change it, Y deletes.',
  share: 'Share',
  nameForBoard: 'Your name, for the public high scores',
  send: 'Send',
  sending: 'Sending…',
  notListed: 'Not on the board until you send it.',
  willBeListed: 'Sent when you go on, unless you clear the name.',
  claimHelp: 'It proves that the score is yours.',
  ownPlace: 'Among your own scores only.',
  willRetry: 'Not sent yet. It is saved, and will be tried again.',
  keepOpen: 'Not sent yet. Keep this page open, and it will be tried again.',
  rankIs: 'Rank {rank}',
  bestRank: 'Your best, {score}, holds rank {rank}.',
  claim: 'Claim code',
  nameEmpty: 'Type a name first.',
  nameTooLong: 'Keep the name to 20 characters.',
  nameObscene: 'That name won’t do. Try another.',
  sendEarlier: 'Send your earlier {score}',
};

/** For the ending alone: the player's records, and the daily game. */
export const goals = {
  nameForRank: 'Your name, for place {rank} in the high scores',
  best: 'Best {score}',
  newBest: 'New best!',
  bestHere: 'Best with these settings',
  dailyStreak: 'Daily streak: {count}',
  nextGame: 'Next game in {hours} h {minutes} min',
  newGame: 'A new game is ready',
};

/** For a run that the score server has refused. */
export const refusals = {
  tooLate: 'The board has closed.',
  notAccepted: 'The board did not accept this run.',
  refusedLater: 'An earlier score of yours was not listed.',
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
  countsForDay: 'The day has changed. This run counts for {date}.',
  bronzeWon: 'Bronze!',
  silverWon: 'Silver!',
  goldWon: 'Gold!',
  bronzeAt: 'Bronze at {score}',
  silverAt: 'Silver at {score}',
  goldAt: 'Gold at {score}',
};

/** A language that lacks one of these, or has one too many, doesn't compile. */
export type ShellWords = typeof results &
  typeof entryForm &
  typeof goals &
  typeof refusals &
  typeof invitation &
  typeof replays &
  typeof cabinet;
