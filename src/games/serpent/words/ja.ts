// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '第五の太陽',
  tagline: '供物を集めよう。頭でも尾でも進める。',
  eclipse: '日食',
  story:
    '四つの太陽が消えた。羽毛ある蛇ケツァルコアトルは、第五の太陽として昇るために供物を集める。心臓は5点、宝石は10点、太陽は15点。黒曜石や自分の体に当たるとライフが1つ減り、壁に当たればすべてが終わる。',
  credits: 'Chaebean Yangのアステカ風スネークゲームをもとにしています。',
  won: '第五の太陽が昇る',
  over: '夜が訪れる',
  crashed: '壁に当たれば終わり',
  backward: '戻るには尾を先頭に',
  keyboardHint: '矢印キーで頭から、{KeyW} {KeyA} {KeyS} {KeyD} で尾から進む。',
  touchHint: 'スワイプで方向転換',
  gamepadHint: '左スティックで頭から、右スティックで尾から進む。',
  touchHelp: 'フィールドのどこでもスワイプで方向転換。「前後交代」で反対側が先頭になります。',
  gamepadHelp:
    '左スティックで頭、右スティックで尾を操作。十字キーで操作し、Aで前後を交代することもできます。',
  steerHead: '頭を操作',
  steerTail: '尾を操作',
  swapEnds: '前後交代',
};
