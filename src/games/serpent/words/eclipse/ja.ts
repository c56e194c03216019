// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '第五の太陽',
  tagline: '頭は二つ、体は一つ。魔物を囲め。',
  eclipse: '日食',
  story:
    '魔物を囲んで自分の体に触れよう。輪は捕らえた数の2乗の得点になり、燃え尽きる。輪、壁、後ろ向きの操作でもう一方の頭が起きる。五つの太陽を生き抜こう。',
  credits: 'アステカの五つの太陽の神話より。',
  won: '第五の太陽が昇る',
  over: '夜が訪れる',
  touchHelp: 'スワイプで曲がる。',
  gamepadHelp: 'スティックで曲がる。',
  steer: '曲がる',
  gold: '太陽は金の頭が食べて伸びる。',
  silver: '月は銀の頭が食べる。交互に食べると最大×5。輪や壁で元に戻る。',
  demon: '魔物に当たるか、13体そろうとライフが減る。赤い魔物は追ってくる。',
  jaguar: 'ジャガーは眠る頭をかむ。その前に起こそう。囲めば3体分。',
  brazier: 'かがり火を囲むと魔物が凍り、2体分になる。',
  whirlwind: 'つむじ風は魔物を集める。',
  fish: '魚は無害な獲物。',
  flame: '炎と地割れでライフが減る。',
  prizes: '緑の印の数だけ囲むと、印とライフを得る。メダルごとに体の色が変わる。',
  tip: '太陽と月を交互に食べて、一度に4体囲もう。',
  dawned: '{sun}：一度に{count}体囲もう',
  jaguarSun: 'ジャガーの太陽',
  windSun: '風の太陽',
  rainSun: '火の雨の太陽',
  waterSun: '水の太陽',
  quakeSun: '地震の太陽',
  multiplier: '倍率：{count}',
  seals: '印：{count}',
  offered: '{count}体の輪。得点{score}。',
  darkened: '日食！魔物を囲もう。',
  crouched: 'ジャガー！',
  sealed: '印を得た',
};
