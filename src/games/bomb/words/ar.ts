// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'هبوط بالقنابل',
  tagline: 'أنت لا تحفر، لكن القنابل تحفر.',
  story:
    'أنت لا تحفر، لكن القنابل تحفر. ادفعها إلى حيث تريد حفرة، وابقَ خارج الحلقة الحمراء، ثم اهبط في الحفرة. يشتعل الفتيل حين تلمس القنبلة الأرض، ويتسارع وميضه حتى تنفجر. نتيجتك هي العمق الذي تبلغه.',
  credits: 'مستوحاة من لعبة 8Bomb من تصميم \u2066Kaylee (Kethku)\u2069.',
  won: 'فاز اللاعب {player}',
  over: 'أطاح بك الانفجار',
  keyboardHint: '\u2066← →\u2069 للتدحرج، \u2066↑\u2069 للقفز. ابقَ خارج الحلقات.',
  touchHint: 'ابقَ خارج الحلقات، ثم اهبط في الحفرة.',
  gamepadHint: 'العصا للتدحرج، والزر A للقفز. ابقَ خارج الحلقات.',
  touchHelp: 'إبهام للتدحرج، والآخر للقفز.',
  gamepadHelp: 'تدحرج بالعصا أو بأزرار الاتجاهات، واقفز بالزر A. يد التحكم الثانية للّاعب الثاني.',
  roll: 'تدحرج',
  rollLeft: 'تدحرج لليسار',
  rollRight: 'تدحرج لليمين',
  jump: 'قفز',
  draw: 'تعادل',
  twoPlayers:
    'اللاعب 1، بالأصفر، يستخدم الأسهم. اللاعب 2 يستخدم \u2066{KeyW} {KeyA} {KeyD}\u2069 أو يد تحكم ثانية. من يبقَ فوق حدود الشاشة يخسر، والفوز لآخر الناجين.',
  first: 'الأصفر',
  second: 'الأزرق',
  keepUp: 'انزل يا {player}!',
  secondLeft: 'اللاعب 2: تدحرج لليسار',
  secondRight: 'اللاعب 2: تدحرج لليمين',
  secondJump: 'اللاعب 2: قفز',
  freefall: 'سقوط حر',
  soil: 'تربة',
  clay: 'طين',
  stone: 'حجر',
  ice: 'جليد',
  crystal: 'بلّور',
  magma: 'صخر بركاني',
};
