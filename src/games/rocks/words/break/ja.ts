// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'ベクターロック',
  break: 'ブレイク',
  tagline: '砲で撞くビリヤード。',
  story:
    '岩を撃って、ほかの岩にぶつけます。反動で機体が動きます。燃える岩は安全です。岩で母艦を4隻壊せば勝ちです。',
  scoring:
    '連鎖、クッション、至近距離で得点が倍になります。10連鎖を重ねるとシールド、トリプルショット、爆発ショットを得ます。3連鎖未満だと後退します。',
  credits: 'AtariのAsteroidsにならっています。',
  won: 'クリア',
  timeUp: '時間切れ',
  keyboardHint: 'マウスか ← → で狙い、クリックか{Space}で発射。',
  touchHint: 'ドラッグで狙い、離して発射。',
  gamepadHint: 'スティックで旋回、Aで発射。',
  touchHelp: 'タッチするか、機体から引いて狙います。狙うと時間が遅くなります。離して発射。',
  gamepadHelp: 'スティックで旋回すると時間が遅くなります。Aで発射。',
  recoil: '反動で動く',
  burning: '燃える岩は安全',
  prize: '{prize}＋得点×{count}',
  forfeit: 'ミス：{prize}を失った',
  hit: '被弾：連続成功が途切れた',
  shield: 'シールド',
  triple: 'トリプルショット',
  explosive: '爆発ショット',
  iron: '鉄は砕けない',
  volatile: '爆発する岩',
  pockets: 'ポケットは×3',
  saucers: '円盤には岩を',
  boulders: '巨岩',
  firestorm: '炎の嵐',
  lastStand: '最終決戦',
  carrier: '母艦 {count}',
  carriers: '倒した母艦: {count}',
  shotStreak: '連続成功: {count}',
  chain: '{count}連鎖。スコア {score}。',
  over: 'ゲームオーバー',
  turn: '旋回',
  fire: '発射',
};
