// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '폭탄 하강',
  tagline: '나는 못 파도 폭탄은 판다.',
  story:
    '나는 못 파도 폭탄은 팔 수 있어요. 구멍을 낼 곳으로 폭탄을 밀고, 빨간 원 밖에서 기다렸다가 구덩이로 뛰어드세요. 폭탄은 땅에 닿으면 불이 붙고, 점점 빠르게 깜박이다 터져요. 내려간 깊이가 곧 점수예요.',
  credits: 'Kaylee의 8Bomb(Kethku)을 바탕으로 만들었어요.',
  won: '플레이어 {player} 승리',
  over: '날아가 버렸다!',
  keyboardHint: '← → 구르기, ↑ 점프. 원 밖에 있으세요.',
  touchHint: '원 밖에서 기다렸다가 뛰어드세요.',
  gamepadHint: '스틱으로 구르고 A로 점프. 원 밖에 있으세요.',
  touchHelp: '한쪽 엄지로 구르고 다른 엄지로 점프해요.',
  gamepadHelp: '스틱이나 십자 키로 구르고 A로 점프해요. 두 번째 게임패드는 플레이어 2가 써요.',
  roll: '구르기',
  rollLeft: '왼쪽으로 구르기',
  rollRight: '오른쪽으로 구르기',
  jump: '점프',
  draw: '무승부',
  twoPlayers:
    '노란색인 플레이어 1은 방향키를, 플레이어 2는 {KeyW} {KeyA} {KeyD} 키나 두 번째 게임패드를 써요. 화면 위로 뒤처지면 탈락하고, 끝까지 살아남는 쪽이 이겨요.',
  first: '노랑',
  second: '파랑',
  keepUp: '{player}, 내려가요!',
  secondLeft: '플레이어 2: 왼쪽으로 구르기',
  secondRight: '플레이어 2: 오른쪽으로 구르기',
  secondJump: '플레이어 2: 점프',
  freefall: '자유 낙하',
  soil: '흙',
  clay: '점토',
  stone: '암석',
  ice: '얼음',
  crystal: '수정',
  magma: '마그마암',
};
