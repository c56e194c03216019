// Model-translated.
import type { poster } from './en.js';

export const words: typeof poster = {
  play: 'العب',
  watch: 'شاهد الإعادة',
  challenge: 'اقبل التحدي',
  loading: 'جارٍ التحميل…',
  retry: 'حاول مجددًا',
  loadFailed: 'تعذّر تحميل ملفات اللعبة.',
  highScores: 'أعلى النتائج',
  settings: 'إعدادات',
  help: 'مساعدة',
};
