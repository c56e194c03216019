// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'صخور الفضاء',
  break: 'الكسرة',
  tagline: 'بلياردو بمدفع.',
  story:
    'أطلق على صخرة لتدفعها نحو غيرها. الارتداد يحرّكك. الصخور الباردة وحدها تؤذي. حطّم أربع حاملات بالصخور لتفوز.',
  scoring:
    'تتضاعف النقاط مع كل حلقة في السلسلة، ومع الحافة والطلقة القريبة. سلسلة من 8 تزيد تتابعك الذي يمنح الجوائز. وأقل من 3 تنقصه.',
  credits: 'عن Asteroids من Atari.',
  won: 'خلت الطاولة',
  timeUp: 'انتهى الوقت',
  keyboardHint: 'صوّب بالفأرة أو ← →. أطلق بالنقر أو {Space}.',
  touchHint: 'اسحب للتصويب. أفلت للإطلاق.',
  gamepadHint: 'العصا للدوران، A للإطلاق.',
  touchHelp: 'اسحب للتصويب وإبطاء الوقت. أفلت للإطلاق.',
  gamepadHelp: 'العصا للدوران وإبطاء الوقت. A للإطلاق.',
  recoil: 'الارتداد يحرّكك',
  cold: 'تجنّب الصخور الباردة',
  shield: 'درع',
  triple: 'طلقة ثلاثية',
  explosive: 'طلقة متفجرة',
  longest: 'أطول سلسلة: {count}',
  iron: 'الحديد لا ينكسر',
  volatile: 'صخور متفجرة',
  pockets: 'الجيوب ×3',
  saucers: 'اضرب الأطباق بالصخور',
  boulders: 'صخور ضخمة',
  firestorm: 'عاصفة نار',
  lastStand: 'المعركة الأخيرة',
  carrier: 'الحاملة {count}',
  carriers: 'الحاملات المحطمة: {count}',
  shotStreak: 'التتابع: {count}',
  chain: 'سلسلة من {count}. النقاط {score}.',
  over: 'انتهت اللعبة',
  turn: 'دوران',
  fire: 'إطلاق',
};
