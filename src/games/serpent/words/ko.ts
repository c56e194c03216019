// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '다섯 번째 태양',
  tagline: '제물을 모아요. 머리로도, 꼬리로도!',
  eclipse: '일식',
  story:
    '네 개의 태양이 꺼졌어요. 깃털 달린 뱀 케찰코아틀은 다섯 번째 태양으로 떠오르려고 제물을 모아요. 심장은 5점, 보석은 10점, 태양은 15점이에요. 흑요석이나 자기 몸에 부딪히면 목숨을 하나 잃고, 벽에 부딪히면 그대로 끝이에요.',
  credits: 'Chaebean Yang의 아즈텍 스네이크 게임을 바탕으로 만들었어요.',
  won: '다섯째 태양이 뜬다',
  over: '밤이 찾아온다',
  crashed: '벽에 닿으면 끝',
  backward: '뒤로 가려면 꼬리를 앞세우세요',
  keyboardHint: '방향키는 머리를, {KeyW} {KeyA} {KeyS} {KeyD} 키는 꼬리를 앞세워요.',
  touchHint: '밀어서 방향 전환',
  gamepadHint: '왼쪽 스틱은 머리를, 오른쪽 스틱은 꼬리를 앞세워요.',
  touchHelp: '마당 어디서든 밀어서 방향을 바꿔요. ‘앞뒤 전환’을 누르면 반대쪽 끝이 앞장서요.',
  gamepadHelp:
    '왼쪽 스틱으로 머리를, 오른쪽 스틱으로 꼬리를 조종해요. 십자 키로 조종하고 A로 앞뒤를 바꿔도 돼요.',
  steerHead: '머리 조종',
  steerTail: '꼬리 조종',
  swapEnds: '앞뒤 전환',
};
