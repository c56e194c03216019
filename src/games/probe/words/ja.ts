// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'オールト探査機',
  tagline: '誘導もブレーキもなし。毎秒がデータだ。',
  story:
    'オールトの雲の奥深くで、探査機が誘導機能を失った。手動で操縦するしかない。ここでは何も減速してくれない。加速も回転も、打ち消すまで続く。1秒1秒がデータになり、金色の破片もデータになる。ミサイルは5点を消費し、命中すれば10点。岩に一度でも触れたらミッション終了。',
  credits: 'Miles B HuffのHaxteroidsをもとにしています。',
  won: '通信途絶',
  over: '通信途絶',
  keyboardHint: '↑ ↓ で推進、← → で回転、{KeyQ} {KeyE} で横移動、スペースで発射。ひとりでには止まらない。',
  touchHint: '軽くタップ。ひとりでには止まらない。',
  gamepadHint: 'スティックで推進と回転、LB・RBで横移動、Aで発射。',
  touchHelp: '片方の親指で横移動と回転。もう片方でミサイル、逆噴射、エンジン。',
  gamepadHelp: '上でエンジン、下で逆噴射、左右で回転を調整。LB・RBか右スティックで横移動、Aで発射。',
  research: '研究',
  engine: 'メインエンジン',
  reverse: '逆噴射',
  spin: '回転を調整',
  turnLeft: '左回転',
  turnRight: '右回転',
  slide: '横移動',
  slideLeft: '左へ移動',
  slideRight: '右へ移動',
  launch: 'ミサイル発射',
  particles: '粒子（低：得点 × 2）',
  rockCollisions: '岩同士の衝突（オフ：得点 × 4）',
  assist: '回転アシスト',
  starDensity: '星の密度',
  rockTextures: '岩のテクスチャ',
  speedHack: '描画の高速化',
  brightness: '明るさ',
  turningCamera: 'カメラの回転',
  low: '低',
  medium: '中',
  high: '高',
};
