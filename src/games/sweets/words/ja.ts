// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'スウィートリー',
  'sweet-tooth': 'あまとう',
  credits: 'Siya NgのSweetlyをもとにしています。',
  won: 'ピカピカになった！',
  touchHelp: 'お菓子をとなりへスワイプするか、2つを順にタップします。',
  gamepadHelp: '十字キーかスティックで移動。Aでお菓子を選び、となりへ動かします。Bで選択を解除。',
  moveCursor: 'カーソルを動かす',
  board: '盤面',
  emptyCell: '空き',
  rainbowCake: 'レインボーケーキ',
  vanillaCupcake: 'バニラカップケーキ',
  iceCream: 'アイスクリーム',
  chocolateCake: 'チョコケーキ',
  strawberryParfait: 'いちごパフェ',
  sugarStar: 'シュガースター',
  stripedRow: '{sweet}、横ストライプ',
  stripedColumn: '{sweet}、縦ストライプ',
  wrapped: '{sweet}、ラッピング付き',
  secondsLeft: '残り{count}秒',
  movesLeft: '残り{count}手',
  matched: '{count}個そろえて{points}点。',
  refused: 'そろわないので、元に戻ります。',
  hintRight: 'ヒント：{row}行{col}列のお菓子を右どなりと入れ替えよう。',
  hintDown: 'ヒント：{row}行{col}列のお菓子をすぐ下と入れ替えよう。',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'お菓子を3つそろえて、疲れた歯を元気に。',
  story:
    'お菓子抜きで働きづめのスウィートリーは、すっかり黄ばんでしまいました。たった一度の短い休憩に、お菓子を食べさせてあげよう。となり同士を入れ替えて3つ並べてね。4つでストライプ、L字かT字でラッピング、5つでシュガースターができるよ。',
  over: '目標まであと{count}',
  keyboardHint: 'となり同士を入れ替えて3つ並べよう。クリック、ドラッグ、または矢印キーとスペースで。',
  touchHint: 'お菓子をスワイプして3つ並べよう',
  gamepadHint: 'Aでお菓子を選んで、動かそう。',
  pickSweet: 'お菓子を選ぶ',
  shuffled: '動かせる手がないので、シャッフルしました。',
  mood0: 'スウィートリーはまだ黄色くて、ぐったりしています。',
  mood1: 'スウィートリーは少し元気になりました。',
  mood2: 'スウィートリーに笑顔が戻りました。',
  mood3: 'スウィートリーはもう少しで真っ白です。',
  mood4: 'スウィートリーはピカピカで元気いっぱいです。',
};
