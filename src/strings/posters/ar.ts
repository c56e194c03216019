// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'العب',
  watch: 'شاهد الإعادة',
  challenge: 'اقبل التحدي',
  loading: 'جارٍ التحميل…',
  retry: 'حاول مجددًا',
  loadFailed: 'تعذّر تحميل ملفات اللعبة.',
  highScores: 'أعلى النتائج',
  settings: 'إعدادات',
  help: 'مساعدة',
  classic: 'كلاسيكي',
};
