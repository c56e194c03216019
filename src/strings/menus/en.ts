// The words that load only with the screens that use them.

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
  someoneNew: '{name} played here last. Are you someone new?',
  isNew: 'Yes, I’m new',
  isSame: 'No, rename me',
  namePending: 'Your name will show once it is approved.',
  prizesGone: 'That score would have won, but the prizes have run out.',
};

/** For the ending alone: the player's records and medals, and the daily game. */
export const goals = {
  nameForRank: 'Your name, for place {rank} in the high scores',
  best: 'Best {score}',
  newBest: 'New best!',
  bestHere: 'Best with these settings',
  dailyStreak: 'Daily streak: {count}',
  nextGame: 'Next game in {hours} h {minutes} min',
  newGame: 'A new game is ready',
  countsForDay: 'The day has changed. This run counts for {date}.',
  bronzeWon: 'Bronze!',
  silverWon: 'Silver!',
  goldWon: 'Gold!',
  bronzeAt: 'Bronze at {score}',
  silverAt: 'Silver at {score}',
  goldAt: 'Gold at {score}',
};

/** For a board's tries and prizes. */
export const contest = {
  triesLeft: 'Tries left today: {count}.',
  prizeAt: 'Score {score} to win a prize.',
  prizeWon: 'You won a prize!',
  yourPrize: 'Your prize code',
  copyCode: 'Copy the code',
  codeCopied: 'Copied',
};

/** For every table of scores. */
export const scoreTable = {
  noScores: 'No scores yet. Yours could be the first.',
  boardFailed: 'The scores did not load.',
  rank: 'Rank',
  name: 'Name',
  time: 'Time',
  newPlayer: 'New player',
};

/** For `<arcade-scores>`. */
export const scoreboard = {
  allTime: 'All time',
  today: 'Today',
  thisWeek: 'This week',
  watchName: 'Watch {name}',
  withheld: 'This replay stays hidden while others can still play the same game.',
  close: 'Close',
  opensWhen: 'Opens {time}',
  closesWhen: 'Closes {time}',
  closedWhen: 'Closed {time}',
  newDayWhen: 'New day {time}',
  newTriesWhen: 'New tries {time}',
  newWeekWhen: 'New week {time}',
  emptyUpcoming: 'The board has not opened yet.',
  emptyClosed: 'The board has closed, and there are no scores here.',
  you: 'You',
  live: 'Live',
  reconnecting: 'Reconnecting…',
};

/** For help, high scores and settings. */
export const menus = {
  on: 'On',
  off: 'Off',
  everyone: 'Everyone',
  ownScores: 'Just mine',
  slowedRuns: 'Slowed',
  fullSpeed: 'Full speed',
  earlierRun: 'Your earlier score: {score}',
  gamepadMenus: 'Start pauses. In menus, the pad moves and A chooses.',
  gameSpeed: 'Game speed',
  music: 'Music',
  effects: 'Effects',
  calm: 'Reduced motion',
  switches: 'Switch instead of hold',
  vibration: 'Vibration',
  leftHanded: 'Left-handed touch',
  keys: 'Keys',
  chooseKey: 'Choose a key to change it.',
  pressKey: 'Press the new key, or Esc to cancel.',
  keyRefused: 'The browser needs that key. Press another.',
  inPlaceOf: '{key}, in place of {usual}',
  resetKeys: 'Use the usual keys',
};

/** For sharing a run. */
export const sharing = {
  shareHeading: 'Challenge a friend',
  shareHelp: 'The link gives them this same game, and your score to beat.',
  shareText: 'I scored {score} in {title}. Can you beat it?',
  copyLink: 'Copy link',
  sendLink: 'Send link',
  copied: 'Copied.',
  copyByHand: 'Select the link and copy it.',
  shareDaily: 'Share today’s result',
  copyResult: 'Copy result',
  sendResult: 'Send result',
  savePicture: 'Save picture',
  sendPicture: 'Send picture',
  bestMoment: 'The best moment of your run',
};

/** A language that lacks one of these, or has one too many, doesn't compile. */
export type MenuWords = typeof entryForm &
  typeof goals &
  typeof contest &
  typeof scoreTable &
  typeof scoreboard &
  typeof menus &
  typeof sharing;
