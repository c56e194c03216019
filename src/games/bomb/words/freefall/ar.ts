// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'هبوط بالقنابل',
  freefall: 'سقوط حر',
  tagline: 'اقفز على القنابل ولا تهبط.',
  story:
    'اهبط على قنبلة لتدفعها إلى الأسفل، ثم اسقط عبر حفرتها على التالية. تُضرب الجواهر في عدد القنابل منذ آخر لمسة للأرض. الانقضاض يوسّع الانفجار، وكل 25 قنبلة متتالية تمنحك قلبًا. القنبلة التي يحترق فتيلها تكلّفك قلبًا، وكذلك الطاحنة. اوصل إلى النواة.',
  won: 'وصلت إلى النواة!',
  over: 'انتهى الهبوط',
  burnout: 'انفجار عند {depth} م',
  grinder: 'طحن عند {depth} م',
  spout: 'احتراق عند {depth} م',
  touchHelp: 'اسحب جانبًا للتوجيه، وانقر للقفز أو الانقضاض.',
  gamepadHelp: 'العصا للتوجيه، وA للقفز أو الانقضاض.',
  roll: 'توجيه',
  jump: 'قفز أو انقضاض',
  metres: '{depth} م',
  blast: 'انفجار أوسع',
  magnet: 'مغناطيس',
  heart: 'قلب',
  bounce: 'ارتداد مزدوج',
  credits: 'مستوحاة من لعبة 8Bomb من تصميم \u2066Kaylee (Kethku)\u2069.',
  clay: 'طين',
  stone: 'حجر',
  ice: 'جليد',
  crystal: 'بلّور',
  magma: 'صخر بركاني',
};
