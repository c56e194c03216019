// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'プレイ',
  watch: 'リプレイを見る',
  challenge: '挑戦する',
  loading: '読み込み中…',
  retry: '再試行',
  loadFailed: 'ゲームを読み込めませんでした。',
  highScores: '記録',
  settings: '設定',
  help: '遊び方',
  classic: 'クラシック',
};
