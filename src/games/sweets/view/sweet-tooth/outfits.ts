import { fill, linear, mirrored, outlined, oval, stroke } from '../../../../kit/paint.js';
import { dots, GOLD, INK, type Outfit, QUEEN } from '../art/costumes.js';

const WIZARD: Outfit = [
  (context) => {
    outlined(context, oval(0, -55, 66, 12), '#4b3bc4', INK, 3);
    outlined(context, 'M-36-58Q-24-98 12-97Q44-98 58-76Q38-86 28-80L36-58Q0-48-36-58', '#6a58f0', INK, 3);
    stroke(context, 'M-33-61Q0-51 33-61', GOLD, 7);
    dots(context, GOLD, 4, [-8, -78], [12, -86], [59, -75]);
  },
  (context) =>
    mirrored(context, 'x', () => {
      fill(context, oval(24, -12, 19), '#9fe4ff44');
      stroke(context, oval(24, -12, 19), '#c98a10', 4.5);
      stroke(context, 'M0-16L5-14M43-16L60-24', '#c98a10', 4);
    }),
  (context) => {
    outlined(context, 'M24 48L48 44 62 86 38 92z', '#6a58f0', INK, 3);
    outlined(context, 'M-52 34Q0 50 52 34L50 50Q0 66-50 50z', '#6a58f0', INK, 3);
    stroke(context, 'M-32 42v11M-10 45v11M12 45v11M34 42v11M34 66l18-4M38 80l18-4', GOLD, 6);
  },
];

const PIRATE: Outfit = [
  (context) => {
    const hat = 'M-70-52Q-48-60-40-80Q0-108 40-80Q48-60 70-52Q0-38-70-52';
    outlined(context, hat, '#33265a', INK, 3);
    stroke(context, hat, GOLD, 3);
    stroke(context, 'M-14-58L14-74M14-58L-14-74', '#fff', 5);
    dots(context, '#fff', 9, [0, -73]);
    dots(context, INK, 1.5, [-3.5, -74], [3.5, -74]);
  },
  (context) => {
    stroke(context, 'M-30-50L24-18 58-6', INK, 4);
    outlined(context, 'M8-26H41Q43 3 24 3T8-26', '#33265a', INK, 2);
    stroke(context, oval(-62, 4, 9), '#ffb62e', 4);
  },
  (context) => {
    outlined(context, 'M-50 38Q0 52 50 38L48 54Q0 68-48 54zM-44 50L-66 82-48 78-38 88z', '#e8304f', INK, 3);
    outlined(context, 'M-11 44H11V62H-11z', GOLD, INK, 2.5);
    stroke(context, 'M-3 53H3', INK, 6);
  },
];

const CHEF: Outfit = [
  (context) => {
    outlined(
      context,
      'M-34-48V-66Q-62-68-54-86Q-44-100-26-90Q0-106 26-90Q44-100 54-86Q62-68 34-66V-48Q0-42-34-48',
      '#fff',
      INK,
      3,
    );
    stroke(context, 'M-33-60Q0-54 33-60', '#e8304f', 6);
    stroke(context, 'M-16-68L-20-82M16-68L20-82M0-66V-84', '#cfe6fa', 4);
  },
  (context) =>
    mirrored(context, 'x', () =>
      outlined(context, 'M0 5Q14-3 24 7Q36 14 42 0Q46 22 22 17Q8 14 0 5', '#8a4a2a', INK, 2),
    ),
  (context) => {
    outlined(context, 'M-50 40Q0 52 50 40L42 78Q0 88-42 78z', '#22a7ff', INK, 3);
    stroke(context, 'M-28 50V78M28 50V78', '#fff', 6);
    outlined(context, 'M-13 58H13Q13 74 0 74T-13 58', '#fff', INK, 2);
  },
];

const VIKING: Outfit = [
  (context) => {
    mirrored(context, 'x', () => outlined(context, 'M40-70Q66-70 66-96Q90-56 48-50z', '#fff3c4', INK, 3));
    outlined(
      context,
      'M-54-46Q-50-92 0-92T54-46Q0-38-54-46',
      linear(context, -50, 0, 50, 0, '#fff29a', '#ffb62e'),
      INK,
      3,
    );
    stroke(context, 'M-52-49Q0-41 52-49M0-88V-48', '#c98a10', 8);
    dots(context, '#22c3ff', 5, [0, -47], [-30, -47], [30, -47]);
  },
  (context) =>
    mirrored(context, 'x', () => {
      dots(context, '#ff8a1e', 9, [57, -34], [60, -20], [60, -6], [58, 8], [57, 22]);
      outlined(context, 'M50 32H64L68 48H46z', '#22c3ff', INK, 2);
    }),
  (context) => {
    outlined(context, oval(0, 62, 24), '#e8304f', INK, 3);
    stroke(context, 'M-22 62H22M0 40V84', '#fff', 9);
    dots(context, GOLD, 8, [0, 62]);
  },
];

/** The seed picks one of these, until the player has a medal. */
export const FIRST_OUTFITS = [QUEEN, PIRATE];
export const MEDAL_OUTFITS = [WIZARD, CHEF, VIKING];
