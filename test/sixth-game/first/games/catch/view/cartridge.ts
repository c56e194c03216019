import { defineCartridge } from '../../../kit/define-cartridge.js';
import { rules } from '../rules/rules.js';

export const cartridge = defineCartridge({
  rules,
  scenes(k, run) {
    k.scene('play', () => {
      const net = k.add([
        k.rect(40, 40),
        k.pos(k.center()),
        k.anchor('center'),
        k.color(255, 200, 0),
        k.rotate(0),
      ]);
      net.onUpdate(() => (net.angle = run.state.tick));
    });
  },
});
