// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '오르트 탐사선',
  tagline: '유도도 제동도 없다. 매초가 데이터.',
  'grand-tour': '그랜드 투어',
  story:
    '탐사선을 직접 조종해요. 추진도 회전도 저절로 멈추지 않아요. 시간과 금빛 파편이 점수예요. 미사일은 5점, 맞히면 10점이에요. 바위에 닿으면 끝나요.',
  credits: 'Miles B Huff의 Haxteroids를 바탕으로 만들었어요.',
  won: '신호 끊김',
  over: '신호 끊김',
  keyboardHint: '↑ ↓ 추진, ← → 회전, {KeyQ} {KeyE} 옆 이동, 스페이스 발사. 저절로 멈추지 않아요.',
  touchHint: '살짝만 누르세요. 저절로 멈추지 않아요.',
  gamepadHint: '스틱으로 추진과 회전, 숄더 버튼으로 옆 이동, A로 발사.',
  touchHelp: '한쪽 엄지로 옆 이동과 회전을, 다른 엄지로 미사일, 역추진, 엔진을 조작해요.',
  gamepadHelp:
    '위는 엔진, 아래는 역추진이고, 좌우로 회전을 조절해요. 숄더 버튼이나 오른쪽 스틱으로 옆으로 이동하고, A로 발사해요.',
  research: '연구',
  engine: '주 엔진',
  reverse: '역추진',
  spin: '회전 조절',
  turnLeft: '왼쪽 회전',
  turnRight: '오른쪽 회전',
  slide: '옆 이동',
  slideLeft: '왼쪽 이동',
  slideRight: '오른쪽 이동',
  launch: '미사일 발사',
  missileCost: '미사일은 {count}점',
  particles: '입자 (낮음: 점수 × 2)',
  rockCollisions: '바위끼리 충돌 (꺼짐: 점수 × 4)',
  assist: '회전 보조',
  starDensity: '별 밀도',
  rockTextures: '바위 텍스처',
  speedHack: '그래픽 최적화',
  brightness: '밝기',
  turningCamera: '카메라 회전',
  low: '낮음',
  medium: '보통',
  high: '높음',
};
