// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'صخور الفضاء',
  break: 'الكسرة',
  tagline: 'بلياردو بمدفع.',
  story:
    'الطلقة تدفع صخرة، وارتدادها يحركك. الصخرة المشتعلة لا تؤذيك وتحطم ما تصيبه. تتضاعف النقاط بالسلسلة والحافة والقرب والتتابع. الصخور وحدها تؤذي الحاملة: حطم أربعًا في خمس دقائق.',
  credits: 'عن Asteroids من Atari.',
  won: 'خلت الطاولة',
  timeUp: 'انتهى الوقت',
  keyboardHint: 'صوّب بالفأرة أو ← →. أطلق بالنقر أو {Space}.',
  touchHint: 'اسحب للتصويب. أفلت للإطلاق.',
  gamepadHint: 'العصا للدوران، A للإطلاق.',
  touchHelp: 'اسحب للتصويب وإبطاء الوقت. أفلت للإطلاق.',
  gamepadHelp: 'العصا للدوران وإبطاء الوقت. A للإطلاق.',
  iron: 'الحديد لا ينكسر',
  volatile: 'صخور متفجرة',
  pockets: 'الجيوب ×3',
  saucers: 'اضرب الأطباق بالصخور',
  boulders: 'صخور ضخمة',
  firestorm: 'عاصفة نار',
  lastStand: 'المعركة الأخيرة',
  carrier: 'الحاملة {count}',
  carriers: 'الحاملات المحطمة: {count}',
  streak: 'التتابع: {count}',
  chain: 'سلسلة من {count}. النقاط {score}.',
  over: 'انتهت اللعبة',
  turn: 'دوران',
  fire: 'إطلاق',
};
