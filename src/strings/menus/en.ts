// The words that load only with the screens that use them.

/** For every table of scores. */
export const scoreTable = {
  noScores: 'No scores yet. Yours could be the first.',
  boardFailed: 'The scores did not load.',
  rank: 'Rank',
  name: 'Name',
  time: 'Time',
};

/** For `<arcade-scores>`. */
export const scoreboard = {
  allTime: 'All time',
  today: 'Today',
  thisWeek: 'This week',
  watchName: 'Watch {name}',
  withheld: 'This replay stays hidden while others can still play the same game.',
  close: 'Close',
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
export type MenuWords = typeof scoreTable & typeof scoreboard & typeof menus & typeof sharing;
