// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'ボムダイブ',
  freefall: 'フリーフォール',
  tagline: '爆弾を踏め。着地するな。',
  story:
    '爆弾を踏んで下へ打ちこみ、できた穴から次の爆弾へ落ちましょう。踏むたびにチェインが伸びて宝石の倍率が上がり、着地すると途切れます。急降下で踏むと爆発が広がり、鋼の爆弾も割れますが、外さないように。トゲ、燃えつきた爆弾、粉砕機に当たるとハートが1つ減ります。コアを目指しましょう。',
  won: 'コアに到達！',
  over: '降下終了',
  burnout: '{depth} mで爆発',
  grinder: '{depth} mで粉砕',
  spout: '{depth} mで黒こげ',
  spikes: '{depth} mでトゲに命中',
  touchHelp: '左右にドラッグして移動。タップかフリックでジャンプ、空中では急降下。',
  gamepadHelp: 'スティックで移動。Aでジャンプ、空中では急降下。',
  roll: '移動',
  jump: 'ジャンプ／急降下',
  dive: '急降下！',
  metres: '{depth} m',
  blast: '爆風アップ',
  magnet: '磁石',
  heart: 'ハート',
  bounce: '2段バウンド',
  boots: 'トゲを踏める',
  rope: 'チェイン半分維持',
  greed: '金×2、ハート−1',
  slam: '急降下は2回分',
  brake: '粉砕機が減速',
  fan: '拡散弾アップ',
  credits: 'Kayleeの8Bomb（Kethku）をもとにしています。',
  clay: '粘土',
  stone: '岩',
  ice: '氷',
  crystal: '水晶',
  magma: 'マグマ岩',
};
