// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '다섯 번째 태양',
  tagline: '머리는 둘, 몸은 하나. 악령을 에워싸세요.',
  eclipse: '일식',
  story:
    '악령을 에워싸고 자기 몸에 닿으세요. 고리는 잡은 수의 제곱만큼 점수를 주고 타 버립니다. 고리, 벽, 뒤로 조종하기는 다른 머리를 깨웁니다. 다섯 태양을 버티세요.',
  credits: '아즈텍의 다섯 태양 신화에서.',
  won: '다섯째 태양이 뜬다',
  over: '밤이 찾아온다',
  touchHelp: '밀어서 조종합니다.',
  gamepadHelp: '스틱으로 조종합니다.',
  steer: '조종',
  gold: '해는 금빛 머리가 먹고 자랍니다.',
  silver: '달은 은빛 머리가 먹습니다. 번갈아 먹으면 최대 ×5. 고리나 벽은 이를 되돌립니다.',
  demon: '악령에 닿거나 13마리가 모이면 목숨을 잃습니다. 붉은 악령은 쫓아옵니다.',
  jaguar: '재규어는 잠든 머리를 뭅니다. 그 전에 깨우세요. 에워싸면 3마리로 칩니다.',
  brazier: '화로를 에워싸면 악령이 얼고 2마리로 칩니다.',
  whirlwind: '회오리는 악령을 모읍니다.',
  fish: '물고기는 해롭지 않습니다.',
  flame: '불과 균열에 목숨을 잃습니다.',
  prizes: '초록 인장의 수만큼 에워싸면 인장과 목숨을 얻습니다. 메달마다 새 비늘을 얻습니다.',
  tip: '해와 달을 번갈아 먹고 4마리를 에워싸세요.',
  dawned: '{sun}: {count}마리를 에워싸세요',
  jaguarSun: '재규어의 태양',
  windSun: '바람의 태양',
  rainSun: '불비의 태양',
  waterSun: '물의 태양',
  quakeSun: '지진의 태양',
  multiplier: '배수: {count}',
  seals: '인장: {count}',
  offered: '{count}마리 고리. 점수 {score}.',
  darkened: '일식! 악령을 에워싸세요.',
  crouched: '재규어!',
  sealed: '인장 획득',
};
