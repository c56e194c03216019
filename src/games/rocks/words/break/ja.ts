// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'ベクターロック',
  break: 'ブレイク',
  tagline: '砲で撞くビリヤード。',
  story:
    '撃つと岩が飛び、反動で自機が動きます。燃える岩は無害で、当たった岩を砕きます。連鎖、クッション、至近距離、連続成功で得点は倍に。母艦には岩だけが効きます。5分で4隻を倒しましょう。',
  credits: 'AtariのAsteroidsにならっています。',
  won: 'クリア',
  timeUp: '時間切れ',
  keyboardHint: 'マウスか ← → で狙い、クリックか{Space}で発射。',
  touchHint: 'ドラッグで狙い、離して発射。',
  gamepadHint: 'スティックで旋回、Aで発射。',
  touchHelp: 'ドラッグで狙うと時間が遅くなります。離して発射。',
  gamepadHelp: 'スティックで旋回すると時間が遅くなります。Aで発射。',
  iron: '鉄は砕けない',
  volatile: '爆発する岩',
  pockets: 'ポケットは×3',
  saucers: '円盤には岩を',
  boulders: '巨岩',
  firestorm: '炎の嵐',
  lastStand: '最終決戦',
  carrier: '母艦 {count}',
  carriers: '倒した母艦: {count}',
  streak: '連続成功: {count}',
  chain: '{count}連鎖。スコア {score}。',
  over: 'ゲームオーバー',
  turn: '旋回',
  fire: '発射',
};
