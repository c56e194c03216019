// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'ベクターロック',
  tagline: '岩を砕け。円盤をかわせ。',
  break: 'ブレイク',
  story:
    '端と端がつながった宇宙に、宇宙船が1機。岩は撃つと割れ、小さいほど高得点。円盤は撃ち返してくる。10,000点ごとに1機増える。',
  credits: 'AtariのAsteroidsにならった、luxedoのasteroids-almost-from-scratchをもとにしています。',
  won: 'ゲームオーバー',
  over: 'ゲームオーバー',
  keyboardHint: '← → で旋回、↑ で噴射、スペースで発射、↓ でワープ。',
  touchHint: '片方の親指で旋回、もう片方で噴射と発射。',
  gamepadHint: 'スティックで旋回、上で噴射、Aで発射、Bでワープ。',
  touchHelp: '片方の親指で旋回。もう片方でワープ、噴射、発射。噴射と発射の間を押すと、両方を同時に使えます。',
  gamepadHelp:
    'スティックか十字キーで旋回。上、X、左トリガーのどれかで噴射、Aか右トリガーで発射、Bでワープ。',
  turn: '旋回',
  turnLeft: '左旋回',
  turnRight: '右旋回',
  thrust: '噴射',
  fire: '発射',
  hyperspace: 'ワープ',
};
