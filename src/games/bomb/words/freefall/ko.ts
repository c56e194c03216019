// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '폭탄 하강',
  freefall: '자유 낙하',
  tagline: '폭탄을 밟아요. 착지는 금물.',
  story:
    '폭탄을 밟아 아래로 내리꽂고, 그 구덩이로 떨어져 다음 폭탄을 밟으세요. 밟을 때마다 연쇄가 늘어 보석 점수가 곱해지고, 땅에 닿으면 끊겨요. 급강하로 밟으면 폭발이 커지고 강철 폭탄도 깨지지만 빗나가면 안 돼요. 가시, 다 타 버린 폭탄, 분쇄기에 닿으면 하트를 하나 잃어요. 핵까지 내려가세요.',
  won: '핵에 도달했어요!',
  over: '하강 종료',
  burnout: '{depth} m에서 폭발',
  grinder: '{depth} m에서 분쇄',
  spout: '{depth} m에서 화상',
  spikes: '{depth} m에서 가시에 찔림',
  touchHelp: '좌우로 끌어 움직이고, 탭하거나 튕겨서 점프 또는 급강하해요.',
  gamepadHelp: '스틱으로 움직이고, A로 점프 또는 급강하해요.',
  roll: '이동',
  jump: '점프 또는 급강하',
  dive: '급강하!',
  metres: '{depth} m',
  blast: '큰 폭발',
  magnet: '자석',
  heart: '하트',
  bounce: '이단 튕기기',
  boots: '가시 밟기',
  rope: '연쇄 절반 유지',
  greed: '금 ×2, 하트 −1',
  slam: '급강하 2배',
  brake: '느린 분쇄기',
  fan: '확산탄 증가',
  credits: 'Kaylee의 8Bomb(Kethku)을 바탕으로 만들었어요.',
  clay: '점토',
  stone: '암석',
  ice: '얼음',
  crystal: '수정',
  magma: '마그마암',
};
