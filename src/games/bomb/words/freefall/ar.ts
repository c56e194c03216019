// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'هبوط بالقنابل',
  freefall: 'سقوط حر',
  tagline: 'اقفز على القنابل ولا تهبط.',
  story:
    'اهبط على قنبلة لتدفعها إلى الأسفل، ثم اسقط عبر حفرتها على التالية. كل دوسة تطيل سلسلتك التي تضاعف الجواهر، والأرض تقطعها. الانقضاض يوسّع الانفجار ويكسر القنابل الفولاذية، فلا تخطئ الهدف. الأشواك والقنابل التي يحترق فتيلها والطاحنة تكلّفك قلبًا. اوصل إلى النواة.',
  won: 'وصلت إلى النواة!',
  over: 'انتهى الهبوط',
  burnout: 'انفجار عند {depth}\u00a0م',
  grinder: 'طحن عند {depth}\u00a0م',
  spout: 'احتراق عند {depth}\u00a0م',
  spikes: 'وخزة عند {depth}\u00a0م',
  touchHelp: 'اسحب جانبًا للتوجيه، وانقر للقفز أو الانقضاض.',
  gamepadHelp: 'العصا للتوجيه، وA للقفز أو الانقضاض.',
  roll: 'توجيه',
  jump: 'قفز أو انقضاض',
  dive: 'انقضّ!',
  metres: '{depth} م',
  blast: 'انفجار أوسع',
  magnet: 'مغناطيس',
  heart: 'قلب',
  bounce: 'ارتداد مزدوج',
  boots: 'دُس الأشواك',
  rope: 'يبقى نصف السلسلة',
  greed: 'ذهب مضاعف بقلب',
  slam: 'انقضاض مضاعف',
  brake: 'طاحنة أبطأ',
  fan: 'عناقيد أكثر',
  credits: 'مستوحاة من لعبة 8Bomb من تصميم \u2066Kaylee (Kethku)\u2069.',
  clay: 'طين',
  stone: 'حجر',
  ice: 'جليد',
  crystal: 'بلّور',
  magma: 'صخر بركاني',
};
