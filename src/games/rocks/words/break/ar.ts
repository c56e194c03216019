// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'صخور الفضاء',
  break: 'الكسرة',
  tagline: 'بلياردو بمدفع.',
  story:
    'أطلق على صخرة لتدفعها نحو غيرها. الارتداد يحرّكك. الصخور المشتعلة لا تؤذي. حطّم أربع حاملات بالصخور لتفوز.',
  scoring:
    'تتضاعف النقاط مع كل حلقة في السلسلة، ومع الحافة والطلقة القريبة. سلاسل من 10 تزيد التتابع، فيمنحك درعًا وطلقة ثلاثية وطلقة متفجرة. وأقل من 3 تنقصه.',
  credits: 'عن Asteroids من Atari.',
  won: 'خلت الطاولة',
  timeUp: 'انتهى الوقت',
  keyboardHint: 'صوّب بالفأرة أو ← →. أطلق بالنقر أو {Space}.',
  touchHint: 'اسحب للتصويب. أفلت للإطلاق.',
  gamepadHint: 'العصا للدوران، A للإطلاق.',
  touchHelp: 'المس للتصويب، أو اسحب من السفينة إلى الخلف. التصويب يبطئ الوقت. أفلت للإطلاق.',
  gamepadHelp: 'العصا للدوران وإبطاء الوقت. A للإطلاق.',
  recoil: 'الارتداد يحرّكك',
  burning: 'الصخور المشتعلة لا تؤذي',
  prize: '{prize} + النقاط ×{count}',
  forfeit: 'طلقة ضعيفة، فقدت: {prize}',
  hit: 'إصابة: انتهى التتابع',
  shield: 'درع',
  triple: 'طلقة ثلاثية',
  explosive: 'طلقة متفجرة',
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
