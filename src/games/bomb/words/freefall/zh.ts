// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '炸弹深渊',
  freefall: '自由落体',
  tagline: '踩炸弹，别落地。',
  story:
    '踩中炸弹把它砸向下方，再穿过弹坑落到下一颗上。每踩一次连击加一，宝石得分乘以连击数，落地则中断。俯冲会扩大爆炸，还能砸开钢炸弹，但别落空。尖刺、燃尽的炸弹和粉碎机都会让你失去一颗心。向地核前进吧。',
  won: '你到达了地核！',
  over: '下降结束',
  burnout: '在 {depth} 米处被炸飞',
  grinder: '在 {depth} 米处被粉碎',
  spout: '在 {depth} 米处被烧焦',
  spikes: '在 {depth} 米处被刺中',
  touchHelp: '左右拖动来移动。点按或轻扫可跳跃，在空中则俯冲。',
  gamepadHelp: '摇杆移动。A 跳跃，在空中则俯冲。',
  roll: '移动',
  jump: '跳跃或俯冲',
  dive: '俯冲！',
  metres: '{depth} 米',
  blast: '更大爆炸',
  magnet: '磁铁',
  heart: '爱心',
  bounce: '二段弹跳',
  boots: '可踩尖刺',
  rope: '保留一半连击',
  greed: '黄金×2，爱心−1',
  slam: '俯冲算两次',
  brake: '粉碎机减速',
  fan: '更多集束弹',
  credits: '参考 Kaylee 的 8Bomb（Kethku）制作。',
  clay: '黏土',
  stone: '岩石',
  ice: '冰层',
  crystal: '水晶',
  magma: '岩浆岩',
};
