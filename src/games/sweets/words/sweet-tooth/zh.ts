// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../zh.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: '满足她的馋嘴，对抗牙菌斑。',
  story: '消除她点的甜点（会亮起）来换时间。完成20单获胜。',
  plaqueHelp: '消除别的会使倍数减半，留下的牙菌斑会扣时间。在旁边消除可清掉。',
  streakHelp: '无失误的一单倍数加1，金条用完前加2。三单进入狂欢。',
  rushHelp: '消除什么都安全，还会爆炸。',
  brushHelp: '{sweet}安全，可换牙刷。交换牙刷清除一行。',
  cakeHelp: '让蛋糕落到底，可得时间。',
  specialsHelp: '4个或5个得特殊甜点。可交换两个。',
  over: '睡着了！还差{count}单',
  pickSweet: '选择甜点，用方向键交换',
  plaque: '牙菌斑',
  toothbrush: '牙刷',
  birthdayCake: '生日蛋糕',
  ordered: '{sweet}，已点',
  order: '点单：{list}。',
  nextOrder: '下一单：{list}。',
  eager: '{count}步内算快。',
  filled: '单数：{count}。倍数：{streak}。',
  stained: '没点这个！',
  chomped: '吃到蛋糕！',
  rush: '狂欢！',
  quick: '真快！',
  scrub: '在牙菌斑旁消除！',
  tip: '消除亮起的甜点！',
  turned: '{sweet}：第{row}行第{col}列。',
  toothache: '牙疼！',
  toothacheHelp: '消除什么都能清掉旁边的牙菌斑。',
  wall: '墙',
};
