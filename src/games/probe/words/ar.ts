// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'مسبار أورت',
  tagline: 'لا توجيه ولا مكابح. في كل ثانية بيانات.',
  'grand-tour': 'الجولة الكبرى',
  story:
    'قُد المسبار يدويًا: لا شيء يتوقف وحده. كل ثانية تمنحك نقاطًا، وكذلك الحطام الذهبي. يكلف الصاروخ 5 نقاط، ويمنحك 10 إن أصاب. لمس صخرة ينهي المهمة.',
  credits: 'مستوحاة من لعبة Haxteroids من تصميم Miles B Huff.',
  won: 'انقطعت الإشارة',
  over: 'انقطعت الإشارة',
  keyboardHint:
    '\u2066↑ ↓\u2069 للدفع، \u2066← →\u2069 للدوران، \u2066{KeyQ} {KeyE}\u2069 للانزلاق، المسافة للإطلاق. لا شيء يتوقف وحده.',
  touchHint: 'المس بخفة: لا شيء يتوقف وحده.',
  gamepadHint: 'العصا للدفع والدوران، وزرّا الكتف للانزلاق، والزر A للإطلاق.',
  touchHelp: 'إبهام للانزلاق والدوران، والآخر للصاروخ والدفع العكسي والمحرك.',
  gamepadHelp:
    'الأعلى للمحرك، والأسفل للدفع العكسي، واليسار واليمين للدوران. زرّا الكتف أو العصا اليمنى للانزلاق، والزر A للإطلاق.',
  research: 'الأبحاث',
  engine: 'المحرك الرئيسي',
  reverse: 'دفع عكسي',
  spin: 'تغيير الدوران',
  turnLeft: 'دوران لليسار',
  turnRight: 'دوران لليمين',
  slide: 'انزلاق جانبي',
  slideLeft: 'انزلاق لليسار',
  slideRight: 'انزلاق لليمين',
  launch: 'إطلاق صاروخ',
  missileCost: 'الصاروخ يكلف {count} نقاط',
  particles: 'الجسيمات (منخفض: النقاط × 2)',
  rockCollisions: 'تصادم الصخور (إيقاف: النقاط × 4)',
  assist: 'مساعد الدوران',
  starDensity: 'كثافة النجوم',
  rockTextures: 'تفاصيل الصخور',
  speedHack: 'تسريع الرسم',
  brightness: 'السطوع',
  turningCamera: 'دوران الكاميرا',
  low: 'منخفض',
  medium: 'متوسط',
  high: 'مرتفع',
};
