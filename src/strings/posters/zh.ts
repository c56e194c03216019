// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: '开始游戏',
  watch: '观看回放',
  challenge: '接受挑战',
  loading: '加载中…',
  retry: '重试',
  loadFailed: '游戏文件加载失败。',
  highScores: '排行榜',
  settings: '设置',
  help: '帮助',
  classic: '经典',
};
