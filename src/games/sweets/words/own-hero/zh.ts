import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': '馋嘴',
  tagline: '三个连成一线，喂饱饿肚子的朋友。',
  story:
    '有人忙了一整天没吃东西，只能休息一小会儿。交换相邻的两个，连成三个就能端上桌。四个变条纹，L形或T形变包装，五个变糖星。',
  won: '吃饱啦，真开心！',
  mood0: '还是又累又饿。',
  mood1: '没那么饿了。',
  mood2: '又笑起来了。',
  mood3: '快吃饱了。',
  mood4: '吃饱了，很开心。',
};

export const orders: Orders = {
  tagline: '完成订单，对抗黏液。',
  story: '消除订单上的东西（会亮起）来换时间。完成20单获胜。',
  over: '睡着了！还差{count}单',
  plaque: '黏液',
  plaqueHelp: '消除别的会使倍数减半，留下的黏液会扣时间。在旁边消除可清掉。',
  scrub: '在黏液旁消除！',
  toothbrush: '刷子',
  brushHelp: '{sweet}安全，可换刷子。交换刷子清除一行。',
  toothache: '黏液来袭！',
  toothacheHelp: '消除什么都能清掉旁边的黏液。',
};
