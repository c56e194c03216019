// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../ko.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: '주문을 채우고 치태와 싸우세요.',
  story: '빛나는 주문 과자를 맞추면 시간이 늘어요. 20번이면 승리.',
  plaqueHelp: '다른 것을 맞추면 배수가 절반이 되고 치태로 시간이 줄어요. 옆에서 맞추면 지워져요.',
  streakHelp: '실수 없는 주문은 배수 +1, 금색 막대가 남으면 +2. 3번이면 러시.',
  rushHelp: '모두 안전하고 터져요.',
  brushHelp: '{sweet}: 안전하고 칫솔을 줘요. 칫솔을 바꾸면 한 행이 지워져요.',
  cakeHelp: '케이크를 바닥까지 내리면 시간이 늘어요.',
  specialsHelp: '4개나 5개면 스페셜. 둘을 바꾸세요.',
  over: '잠들었어요! 남은 주문: {count}',
  pickSweet: '과자를 고르고 화살표로 바꾸기',
  plaque: '치태',
  toothbrush: '칫솔',
  birthdayCake: '생일 케이크',
  ordered: '{sweet}, 주문',
  order: '주문: {list}.',
  nextOrder: '다음: {list}.',
  eager: '빠른 주문까지 {count}번.',
  filled: '주문: {count}. 배수: {streak}.',
  stained: '주문이 아니에요!',
  chomped: '케이크를 먹었어요!',
  rush: '러시!',
  quick: '빨라요!',
  scrub: '치태 옆에서 맞추세요!',
  tip: '빛나는 과자를 맞추세요!',
  turned: '{sweet}: {row}행 {col}열.',
  toothache: '치통!',
  toothacheHelp: '무엇이든 옆의 치태를 지워요.',
  wall: '벽',
};
