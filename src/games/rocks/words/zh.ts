// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '矢量陨石',
  tagline: '击碎陨石，躲开飞碟。',
  break: '开球',
  story:
    '一艘飞船，一片边界相连的太空。陨石被击中会分裂，越小得分越高。飞碟会还击。每得 10,000 分奖励一艘飞船。',
  credits: '参考 luxedo 的 asteroids-almost-from-scratch 制作，该作源自 Atari 的 Asteroids。',
  won: '游戏结束',
  over: '游戏结束',
  keyboardHint: '← → 转向，↑ 推进，空格开火，↓ 跃迁。',
  touchHint: '一个拇指转向，另一个拇指推进和开火。',
  gamepadHint: '摇杆转向，上推加速，A 开火，B 跃迁。',
  touchHelp: '一个拇指转向。另一个拇指控制跃迁、推进和开火：按在后两者之间可同时触发。',
  gamepadHelp: '用摇杆或十字键转向。按上、X 或左扳机推进，按 A 或右扳机开火，按 B 跃迁。',
  turn: '转向',
  turnLeft: '左转',
  turnRight: '右转',
  thrust: '推进',
  fire: '开火',
  hyperspace: '跃迁',
};
