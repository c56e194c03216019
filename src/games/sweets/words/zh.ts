// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: '甜甜',
  'sweet-tooth': '馋嘴',
  credits: '参考 Siya Ng 的 Sweetly 制作。',
  won: '甜甜闪闪发亮！',
  touchHelp: '把甜点滑向相邻的一个，或依次点按两个甜点。',
  gamepadHelp: '用十字键或摇杆移动。按 A 选中甜点，再推向相邻的一个。按 B 取消。',
  moveCursor: '移动光标',
  board: '棋盘',
  emptyCell: '空位',
  rainbowCake: '彩虹蛋糕',
  vanillaCupcake: '香草纸杯蛋糕',
  iceCream: '冰淇淋',
  chocolateCake: '巧克力蛋糕',
  strawberryParfait: '草莓芭菲',
  sugarStar: '星星糖',
  stripedRow: '{sweet}，横条纹',
  stripedColumn: '{sweet}，竖条纹',
  wrapped: '{sweet}，带包装',
  secondsLeft: '剩余 {count} 秒',
  movesLeft: '剩余 {count} 步',
  matched: '消除 {count} 个，得 {points} 分。',
  refused: '没连成线，甜点回到原位。',
  hintRight: '提示：把第 {row} 行第 {col} 列的甜点与右边的交换。',
  hintDown: '提示：把第 {row} 行第 {col} 列的甜点与下面的交换。',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: '三个甜点连一线，喂饱疲惫的小牙齿。',
  story:
    '甜甜工作了太久，一口甜点都没吃，整颗牙都变黄了。趁她仅有的一次短暂休息喂饱她吧：交换相邻的甜点，三个连成一线。四个变条纹甜点，L 形或 T 形变包装甜点，五个变星星糖。',
  over: '离目标还差{count}',
  keyboardHint: '交换相邻甜点，三个连成一线。可点击、拖动，或用方向键和空格。',
  touchHint: '滑动甜点，三个连成一线',
  gamepadHint: '按 A 选中甜点，再推动它。',
  pickSweet: '选择甜点',
  shuffled: '没有可消除的组合，已重新打乱棋盘。',
  mood0: '甜甜还是黄黄的，无精打采。',
  mood1: '甜甜没那么累了。',
  mood2: '甜甜又笑起来了。',
  mood3: '甜甜快变白了。',
  mood4: '甜甜又亮又结实。',
};
