import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': 'くいしんぼう',
  tagline: '3つそろえて、はらぺこさんに食べさせよう。',
  story:
    '一日じゅう何も食べずに働いて、休みはほんの少し。となりどうしを入れかえて、3つそろえて食べさせよう。4つでしま模様、LかTの形で包み紙、5つでシュガースター。',
  won: 'おなかいっぱい！',
  mood0: 'まだへとへとで、はらぺこ。',
  mood1: '少し元気が出てきた。',
  mood2: '笑顔がもどった。',
  mood3: 'もうすぐおなかいっぱい。',
  mood4: 'おなかいっぱいで、しあわせ。',
};

export const orders: Orders = {
  tagline: '注文にこたえて、スライムとたたかおう。',
  story: '光っている注文の品をそろえると時間がふえる。20回で勝ち。',
  over: 'ねちゃった！残りの注文：{count}',
  plaque: 'スライム',
  plaqueHelp: 'ほかをそろえると倍率が半分になり、スライムで時間がへる。となりでそろえて消す。',
  scrub: 'スライムのとなりでそろえよう！',
  toothbrush: 'ブラシ',
  brushHelp: '{sweet}は安全で、ブラシになる。ブラシを動かすと1行消える。',
  toothache: 'スライム発生！',
  toothacheHelp: 'どれでも、となりのスライムが消える。',
};
