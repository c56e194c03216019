// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: '시작',
  watch: '리플레이 보기',
  challenge: '도전하기',
  loading: '불러오는 중…',
  retry: '다시 시도',
  loadFailed: '게임 파일을 불러오지 못했어요.',
  highScores: '순위표',
  settings: '설정',
  help: '도움말',
  classic: '클래식',
};
