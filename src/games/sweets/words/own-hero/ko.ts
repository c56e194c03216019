import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': '먹보',
  tagline: '세 개를 맞춰 배고픈 친구를 먹여요.',
  story:
    '하루 종일 아무것도 못 먹고 일했는데, 쉬는 시간은 잠깐뿐이에요. 이웃끼리 바꿔 세 개를 맞춰 먹여 주세요. 네 개는 줄무늬, L이나 T는 포장지, 다섯 개는 설탕 별이 돼요.',
  won: '배부르고 행복해요!',
  mood0: '아직 피곤하고 배고파요.',
  mood1: '조금 덜 배고파요.',
  mood2: '다시 웃어요.',
  mood3: '거의 배불러요.',
  mood4: '배부르고 행복해요.',
};

export const orders: Orders = {
  tagline: '주문을 채우고 슬라임과 싸우세요.',
  story: '빛나는 주문을 맞추면 시간이 늘어요. 20번이면 승리.',
  over: '잠들었어요! 남은 주문: {count}',
  plaque: '슬라임',
  plaqueHelp: '다른 것을 맞추면 배수가 절반이 되고 슬라임으로 시간이 줄어요. 옆에서 맞추면 지워져요.',
  scrub: '슬라임 옆에서 맞추세요!',
  toothbrush: '솔',
  brushHelp: '{sweet}: 안전하고 솔을 줘요. 솔을 바꾸면 한 행이 지워져요.',
  toothache: '슬라임 습격!',
  toothacheHelp: '무엇이든 옆의 슬라임을 지워요.',
};
