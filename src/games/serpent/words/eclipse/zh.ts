// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '第五太阳',
  tagline: '两个头，一个身体。圈住恶魔。',
  eclipse: '日食',
  story:
    '绕住恶魔，再碰到自己的身体。圈的得分是俘虏数的平方，随后烧掉。合圈、撞墙或向后转都会唤醒另一个头。撑过五个太阳。',
  credits: '取材于阿兹特克五个太阳的神话。',
  won: '第五个太阳升起了',
  over: '夜幕降临',
  touchHelp: '滑动转向。',
  gamepadHelp: '摇杆转向。',
  steer: '转向',
  gold: '金色的头吃太阳会变长。',
  silver: '银色的头吃月亮。交替吃最高 ×5，合圈或撞墙后重置。',
  demon: '撞到恶魔，或让它们聚满 13 个，就失去一条命。红色的会追你。',
  jaguar: '美洲豹会咬睡着的头，要及时唤醒。圈住它算 3 个。',
  brazier: '圈住火盆可冻结恶魔，恶魔算双倍。',
  whirlwind: '旋风会聚拢恶魔。',
  fish: '鱼是无害的俘虏。',
  flame: '碰到火和裂缝失去一条命。',
  prizes: '一圈达到绿色印记上的数字，可得印记和一条命。每块奖牌带来新的皮肤。',
  tip: '交替吃太阳和月亮变长，再一次圈住 4 个。',
  dawned: '{sun}：一次圈住 {count} 个',
  jaguarSun: '美洲豹之太阳',
  windSun: '风之太阳',
  rainSun: '火雨之太阳',
  waterSun: '水之太阳',
  quakeSun: '地震之太阳',
  multiplier: '倍数：{count}',
  seals: '印记：{count}',
  offered: '圈住 {count} 个。得分 {score}。',
  darkened: '日食！快圈住恶魔。',
  crouched: '美洲豹！',
  sealed: '获得印记',
};
