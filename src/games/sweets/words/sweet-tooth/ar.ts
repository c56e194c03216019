// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../ar.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'لبِّ طلباتها وحارب الجير.',
  story: 'طابق الطلب المضيء لتزيد الوقت. أكمل 20 لتفوز.',
  plaqueHelp: 'غيره ينقص المضاعف للنصف ويترك جيرًا ينقص الوقت. طابق بجانب الجير لمسحه.',
  streakHelp: 'الطلب بلا خطأ يزيد المضاعف 1، والسريع 2. ثلاثة تعطي نشوة.',
  rushHelp: 'كل صف آمن وينفجر.',
  brushHelp: '{sweet}: آمن ويعطي فرشاة. بدّل الفرشاة لمسح صف.',
  cakeHelp: 'أنزل الكعكة إلى الأسفل لتزيد الوقت.',
  specialsHelp: '4 أو 5 تعطي قطعة خاصة. بدّل اثنتين.',
  over: 'نامت! الطلبات المتبقية: {count}',
  pickSweet: 'اختيار قطعة وتبديلها بسهم',
  plaque: 'جير',
  toothbrush: 'فرشاة',
  birthdayCake: 'كعكة ميلاد',
  ordered: '{sweet}، مطلوب',
  order: 'الطلب: {list}.',
  nextOrder: 'التالي: {list}.',
  eager: 'حركات الطلب السريع: {count}.',
  filled: 'الطلبات: {count}. المضاعف: {streak}.',
  stained: 'غير مطلوب!',
  chomped: 'أكلت الكعكة!',
  rush: 'نشوة!',
  quick: 'سريع!',
  scrub: 'طابق بجانب الجير!',
  tip: 'طابق المضيء!',
  turned: '{sweet}: الصف {row}، العمود {col}.',
  toothache: 'ألم!',
  toothacheHelp: 'كل صف يمسح الجير بجانبه.',
  wall: 'جدار',
};
