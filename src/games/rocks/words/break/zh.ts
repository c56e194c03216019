// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '矢量陨石',
  break: '开球',
  tagline: '用炮打台球。',
  story:
    '射击会打出陨石，后坐力则推动你。燃烧的陨石不会伤你，还会击碎撞到的东西。每级连锁、碰库、近距射击和连中都让得分翻倍。只有陨石能伤到母舰：五分钟内击毁四艘。',
  credits: '源自 Atari 的 Asteroids。',
  won: '清台',
  timeUp: '时间到',
  keyboardHint: '用鼠标或 ← → 瞄准，点击或按{Space}开火。',
  touchHint: '拖动瞄准，松手开火。',
  gamepadHint: '摇杆转向，A 开火。',
  touchHelp: '拖动瞄准时，时间会变慢。松手开火。',
  gamepadHelp: '用摇杆转向时，时间会变慢。A 开火。',
  iron: '铁球不会碎',
  volatile: '易爆陨石',
  pockets: '落袋得分 ×3',
  saucers: '用陨石打飞碟',
  boulders: '巨石',
  firestorm: '火焰风暴',
  lastStand: '最后一战',
  carrier: '母舰 {count}',
  carriers: '击毁母舰：{count}',
  streak: '连中：{count}',
  chain: '{count} 连锁。得分 {score}。',
  over: '游戏结束',
  turn: '转向',
  fire: '开火',
};
