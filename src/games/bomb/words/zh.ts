// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '炸弹深渊',
  tagline: '你挖不动，炸弹可以。',
  story:
    '你挖不动，炸弹可以。把炸弹推到想开洞的地方，待在红圈外，再跳进弹坑。炸弹一落地引信就会点燃，越闪越快，直到爆炸。深度就是你的得分。',
  credits: '参考 Kaylee 的 8Bomb（Kethku）制作。',
  won: '玩家 {player} 获胜',
  over: '被炸飞了',
  keyboardHint: '← → 滚动，↑ 跳跃。待在圈外。',
  touchHint: '先待在圈外，再跳进坑里。',
  gamepadHint: '摇杆滚动，A 跳跃。待在圈外。',
  touchHelp: '一个拇指滚动，另一个拇指跳跃。',
  gamepadHelp: '用摇杆或十字键滚动，按 A 跳跃。第二个手柄归玩家 2 使用。',
  roll: '滚动',
  rollLeft: '向左滚',
  rollRight: '向右滚',
  jump: '跳跃',
  draw: '平局',
  twoPlayers:
    '黄色的玩家 1 用方向键，玩家 2 用 {KeyW} {KeyA} {KeyD} 或第二个手柄。被甩出画面上方即出局，活到最后的获胜。',
  first: '黄色',
  second: '蓝色',
  keepUp: '{player}，快下去！',
  secondLeft: '玩家 2: 向左滚',
  secondRight: '玩家 2: 向右滚',
  secondJump: '玩家 2: 跳跃',
  freefall: '自由落体',
  soil: '泥土',
  clay: '黏土',
  stone: '岩石',
  ice: '冰层',
  crystal: '水晶',
  magma: '岩浆岩',
};
