// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: '스위틀리',
  'sweet-tooth': '단맛 사랑',
  credits: 'Siya Ng의 Sweetly를 바탕으로 만들었어요.',
  won: '스위틀리가 반짝여요!',
  touchHelp: '간식을 이웃한 칸으로 밀거나, 두 개를 차례로 누르세요.',
  gamepadHelp: '십자 키나 스틱으로 이동해요. A로 간식을 고른 뒤 이웃한 칸으로 미세요. B를 누르면 놓아요.',
  moveCursor: '커서 이동',
  board: '게임판',
  emptyCell: '빈칸',
  rainbowCake: '무지개 케이크',
  vanillaCupcake: '바닐라 컵케이크',
  iceCream: '아이스크림',
  chocolateCake: '초콜릿 케이크',
  strawberryParfait: '딸기 파르페',
  sugarStar: '별사탕',
  stripedRow: '{sweet}, 가로 줄무늬',
  stripedColumn: '{sweet}, 세로 줄무늬',
  wrapped: '{sweet}, 포장됨',
  secondsLeft: '남은 시간: {count}초',
  movesLeft: '남은 이동: {count}회',
  matched: '{count}개를 맞춰 {points}점.',
  refused: '줄이 맞지 않아 제자리로 돌아가요.',
  hintRight: '힌트: {row}행 {col}열의 간식을 오른쪽 간식과 바꾸세요.',
  hintDown: '힌트: {row}행 {col}열의 간식을 아래 간식과 바꾸세요.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: '간식 셋을 맞춰 지친 치아에게 줘요.',
  story:
    '간식도 없이 너무 오래 일한 스위틀리가 누렇게 변했어요. 단 한 번의 짧은 휴식 시간에 간식을 먹여 주세요. 이웃한 간식을 바꿔 세 개를 한 줄로 맞추면 돼요. 네 개는 줄무늬 간식, L자나 T자는 포장 간식, 다섯 개는 별사탕이 돼요.',
  over: '목표까지 {count}점',
  keyboardHint: '이웃한 둘을 바꿔 셋을 맞추세요. 클릭, 드래그 또는 방향키와 스페이스를 쓰세요.',
  touchHint: '간식을 밀어 셋을 맞추세요',
  gamepadHint: 'A로 간식을 고른 뒤 미세요.',
  pickSweet: '간식 고르기',
  shuffled: '맞출 간식이 없어서 판을 다시 섞었어요.',
  mood0: '스위틀리는 아직 누렇고 축 처져 있어요.',
  mood1: '스위틀리가 조금 기운을 차렸어요.',
  mood2: '스위틀리가 다시 웃어요.',
  mood3: '스위틀리가 거의 하얘졌어요.',
  mood4: '스위틀리가 반짝반짝 튼튼해요.',
};
