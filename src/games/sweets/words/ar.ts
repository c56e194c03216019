// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'سويتلي',
  'sweet-tooth': 'حب الحلوى',
  credits: 'مستوحاة من لعبة Sweetly من تصميم Siya Ng.',
  won: 'سويتلي تلمع!',
  touchHelp: 'اسحب قطعة نحو جارتها، أو المس الأولى ثم الثانية.',
  gamepadHelp:
    'تحرّك بأزرار الاتجاهات أو بالعصا. اختر قطعة بالزر A، ثم ادفعها نحو جارتها. الزر B يلغي الاختيار.',
  moveCursor: 'تحريك المؤشر',
  board: 'اللوحة',
  emptyCell: 'خانة فارغة',
  rainbowCake: 'كعكة قوس قزح',
  vanillaCupcake: 'كب كيك بالفانيليا',
  iceCream: 'مثلجات',
  chocolateCake: 'كعكة شوكولاتة',
  strawberryParfait: 'بارفيه بالفراولة',
  sugarStar: 'نجمة سكر',
  stripedRow: '{sweet}، بخطوط أفقية',
  stripedColumn: '{sweet}، بخطوط عمودية',
  wrapped: '{sweet}، في غلاف',
  secondsLeft: 'الثواني المتبقية: {count}',
  movesLeft: 'الحركات المتبقية: {count}',
  matched: 'القطع المتطابقة: {count}. النقاط: {points}.',
  refused: 'لا تطابق. تعود القطعتان إلى مكانيهما.',
  hintRight: 'تلميح: بدّل قطعة الصف {row} والعمود {col} مع القطعة التي على يمينها.',
  hintDown: 'تلميح: بدّل قطعة الصف {row} والعمود {col} مع القطعة التي تحتها.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'طابِق ثلاث قطع حلوى وأطعِم سنًّا متعبة.',
  story:
    'عملت سويتلي طويلًا بلا حلوى حتى اصفرّ لونها. أطعِمها في استراحتها القصيرة الوحيدة: بدّل القطع المتجاورة لتصفّ ثلاثًا منها. أربع قطع تصنع حلوى مخططة، وشكل L أو T يصنع حلوى مغلّفة، وخمس قطع تصنع نجمة سكر.',
  over: 'ينقص {count} عن الهدف',
  keyboardHint: 'بدّل قطعتين متجاورتين لتصفّ ثلاثًا. انقر أو اسحب أو استخدم الأسهم والمسافة.',
  touchHint: 'اسحب قطعة حلوى لتصفّ ثلاثًا',
  gamepadHint: 'اختر قطعة بالزر A، ثم ادفعها.',
  pickSweet: 'اختيار قطعة',
  shuffled: 'لم تبقَ حركة ممكنة، فأُعيد خلط اللوحة.',
  mood0: 'ما زالت سويتلي صفراء ذابلة.',
  mood1: 'خفّ تعب سويتلي قليلًا.',
  mood2: 'عادت سويتلي تبتسم.',
  mood3: 'أوشكت سويتلي أن تصبح بيضاء.',
  mood4: 'سويتلي لامعة وقوية.',
};
