// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'ボムダイブ',
  tagline: 'キミは掘れない。爆弾なら掘れる。',
  story:
    'キミは掘れない。爆弾なら掘れる。穴を開けたい場所へ爆弾を押し、赤い輪の外で待って、できた穴に飛び込もう。爆弾は着地すると火がつき、点滅がだんだん速くなって爆発する。深さがそのままスコアになる。',
  credits: 'Kayleeの8Bomb（Kethku）をもとにしています。',
  won: 'プレイヤー{player}の勝ち',
  over: '吹っ飛んだ！',
  keyboardHint: '← → で転がり、↑ でジャンプ。輪の外にいよう。',
  touchHint: '輪の外で待って、穴に飛び込もう。',
  gamepadHint: 'スティックで転がり、Aでジャンプ。輪の外にいよう。',
  touchHelp: '片方の親指で転がり、もう片方でジャンプ。',
  gamepadHelp: 'スティックか十字キーで転がり、Aでジャンプ。2台目のゲームパッドはプレイヤー2用です。',
  roll: '転がる',
  rollLeft: '左へ転がる',
  rollRight: '右へ転がる',
  jump: 'ジャンプ',
  draw: '引き分け',
  twoPlayers:
    '黄色のプレイヤー1は矢印キー、プレイヤー2は {KeyW} {KeyA} {KeyD} か2台目のゲームパッドで操作。画面より上に取り残されたら脱落し、最後まで生き残ったほうが勝ち。',
  first: '黄色',
  second: '青',
  keepUp: '{player}、下へ！',
  secondLeft: 'プレイヤー2: 左へ転がる',
  secondRight: 'プレイヤー2: 右へ転がる',
  secondJump: 'プレイヤー2: ジャンプ',
  freefall: 'フリーフォール',
  soil: '土',
  clay: '粘土',
  stone: '岩',
  ice: '氷',
  crystal: '水晶',
  magma: 'マグマ岩',
};
