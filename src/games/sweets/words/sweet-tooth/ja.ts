// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../ja.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: '注文にこたえて、歯垢とたたかおう。',
  story: '光っている注文のお菓子をそろえると時間がふえる。20回で勝ち。',
  plaqueHelp: 'ほかをそろえると倍率が半分になり、歯垢で時間がへる。となりでそろえて消す。',
  streakHelp: 'ミスなしの注文で倍率+1、金のバーがある間は+2。3回でラッシュ。',
  rushHelp: 'どれでも安全で、爆発する。',
  brushHelp: '{sweet}は安全で、歯ブラシになる。歯ブラシを動かすと1行消える。',
  cakeHelp: 'ケーキを下まで落とすと時間がふえる。',
  specialsHelp: '4つか5つでスペシャル。2つを入れかえよう。',
  over: 'ねちゃった！残りの注文：{count}',
  pickSweet: 'お菓子を選び、矢印で入れかえる',
  plaque: '歯垢',
  toothbrush: '歯ブラシ',
  birthdayCake: 'バースデーケーキ',
  ordered: '{sweet}、注文',
  order: '注文：{list}。',
  nextOrder: 'つぎ：{list}。',
  eager: 'はやい注文まで{count}手。',
  filled: '注文：{count}。倍率：{streak}。',
  stained: '注文とちがう！',
  chomped: 'ケーキを食べた！',
  rush: 'ラッシュ！',
  quick: 'はやい！',
  scrub: '歯垢のとなりでそろえよう！',
  tip: '光るお菓子をそろえよう！',
  turned: '{sweet}：{row}行{col}列。',
  toothache: '歯がいたい！',
  toothacheHelp: 'どれでも、となりの歯垢が消える。',
  wall: 'かべ',
};
