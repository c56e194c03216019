// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '벡터 록스',
  tagline: '바위를 부수고 UFO를 피하세요.',
  break: '브레이크',
  story:
    '가장자리가 서로 이어진 우주에 우주선 한 대. 바위는 맞으면 쪼개지고, 작을수록 점수가 높아요. UFO는 반격해요. 10,000점마다 우주선이 한 대 늘어나요.',
  credits: 'Atari의 Asteroids를 본뜬 luxedo의 asteroids-almost-from-scratch를 바탕으로 만들었어요.',
  won: '게임 오버',
  over: '게임 오버',
  keyboardHint: '← → 회전, ↑ 추진, 스페이스 발사, ↓ 워프.',
  touchHint: '한쪽 엄지로 회전, 다른 엄지로 추진과 발사.',
  gamepadHint: '스틱으로 회전, 위로 추진, A로 발사, B로 워프.',
  touchHelp:
    '한쪽 엄지로 회전하고, 다른 엄지로 워프, 추진, 발사를 해요. 추진과 발사 사이를 누르면 둘 다 작동해요.',
  gamepadHelp:
    '스틱이나 십자 키로 회전해요. 위, X 또는 왼쪽 트리거로 추진하고, A나 오른쪽 트리거로 발사하고, B로 워프해요.',
  turn: '회전',
  turnLeft: '왼쪽 회전',
  turnRight: '오른쪽 회전',
  thrust: '추진',
  fire: '발사',
  hyperspace: '워프',
};
