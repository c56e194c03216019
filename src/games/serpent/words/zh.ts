// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '第五太阳',
  tagline: '收集祭品，头尾都能带路。',
  eclipse: '日食',
  story:
    '四个太阳已经熄灭。羽蛇神魁札尔科亚特尔收集祭品，要化作第五个太阳升起：心脏 5 分，宝石 10 分，太阳 15 分。撞到黑曜石或自己会失去一条命，撞墙则直接结束。',
  credits: '参考 Chaebean Yang 的阿兹特克贪吃蛇游戏制作。',
  won: '第五个太阳升起了',
  over: '夜幕降临',
  crashed: '撞墙即告终',
  backward: '要后退，请让尾巴领路',
  keyboardHint: '方向键让蛇头带路，{KeyW} {KeyA} {KeyS} {KeyD} 让蛇尾带路。',
  touchHint: '滑动来转向',
  gamepadHint: '左摇杆让蛇头带路，右摇杆让蛇尾带路。',
  touchHelp: '在场地任意位置滑动即可转向。点“头尾互换”改由另一端带路。',
  gamepadHelp: '左摇杆控制蛇头，右摇杆控制蛇尾。也可以用十字键转向，按 A 互换头尾。',
  steerHead: '控制蛇头',
  steerTail: '控制蛇尾',
  swapEnds: '头尾互换',
};
