// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '奥尔特探测器',
  tagline: '没有导航，没有刹车，每秒都是数据。',
  story:
    '在奥尔特云深处，一台科研探测器的导航失灵了，你必须手动驾驶。这里没有任何阻力：每次推进和旋转都会持续下去，直到你反向抵消。每一秒都是数据，金色碎片也是。发射导弹消耗 5 分，命中可得 10 分。一碰到陨石，任务就会结束。',
  credits: '参考 Miles B Huff 的 Haxteroids 制作。',
  won: '信号中断',
  over: '信号中断',
  keyboardHint: '↑ ↓ 推进，← → 旋转，{KeyQ} {KeyE} 平移，空格发射。一切都不会自己停下。',
  touchHint: '轻点即可：一切都不会自己停下。',
  gamepadHint: '摇杆推进和旋转，肩键平移，A 发射。',
  touchHelp: '一个拇指控制平移和旋转，另一个拇指控制导弹、反推和引擎。',
  gamepadHelp: '按上启动引擎，按下反推，左右调整旋转。用肩键或右摇杆平移，按 A 发射。',
  research: '科研',
  engine: '主引擎',
  reverse: '反推',
  spin: '调整旋转',
  turnLeft: '左转',
  turnRight: '右转',
  slide: '左右平移',
  slideLeft: '向左平移',
  slideRight: '向右平移',
  launch: '发射导弹',
  particles: '粒子（低：得分 × 2）',
  rockCollisions: '陨石互撞（关：得分 × 4）',
  assist: '旋转辅助',
  starDensity: '星星密度',
  rockTextures: '陨石纹理',
  speedHack: '渲染加速',
  brightness: '亮度',
  turningCamera: '镜头跟随旋转',
  low: '低',
  medium: '中',
  high: '高',
};
