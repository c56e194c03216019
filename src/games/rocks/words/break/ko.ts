// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: '벡터 록스',
  break: '브레이크',
  tagline: '대포로 치는 당구.',
  story:
    '바위를 쏘아 다른 바위에 맞히세요. 반동으로 움직여요. 불타는 바위는 안전해요. 바위로 모함 4척을 부수면 이겨요.',
  scoring:
    '연쇄, 쿠션, 근접 사격마다 점수가 두 배가 돼요. 10연쇄를 이어 가면 보호막, 3연발, 폭발탄을 얻어요. 3연쇄 미만이면 줄어요.',
  credits: 'Atari의 Asteroids를 본떴어요.',
  won: '클리어',
  timeUp: '시간 종료',
  keyboardHint: '마우스나 ← → 조준, 클릭이나 {Space} 발사.',
  touchHint: '끌어서 조준하고 놓아서 발사.',
  gamepadHint: '스틱으로 회전, A로 발사.',
  touchHelp: '터치하거나 우주선에서 뒤로 당겨 조준하면 시간이 느려져요. 놓으면 발사해요.',
  gamepadHelp: '스틱으로 회전하면 시간이 느려져요. A로 발사해요.',
  recoil: '반동으로 움직여요',
  burning: '불타는 바위는 안전해요',
  prize: '{prize} + 점수 ×{count}',
  forfeit: '빗나감: {prize} 잃음',
  hit: '충돌: 연속 성공 끊김',
  shield: '보호막',
  triple: '3연발',
  explosive: '폭발탄',
  iron: '쇠는 안 부서져요',
  volatile: '폭발 바위',
  pockets: '포켓은 ×3',
  saucers: '비행접시는 바위로',
  boulders: '큰 바위',
  firestorm: '불 폭풍',
  lastStand: '최후의 결전',
  carrier: '모함 {count}',
  carriers: '부순 모함: {count}',
  shotStreak: '연속 성공: {count}',
  chain: '{count}연쇄. 점수 {score}.',
  over: '게임 오버',
  turn: '회전',
  fire: '발사',
};
