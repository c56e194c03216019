import type { GameWords } from '../../../contract/words.js';

export const words = {
  eclipse: 'Eclipse',
  story:
    'Four suns have gone out. Quetzalcoatl, the feathered serpent, gathers offerings to rise as the fifth: hearts are worth 5, gemstones 10 and suns 15. Obsidian and your own coils cost a life. The wall ends it all.',
  credits: 'Modelled on Chaebean Yang’s Aztec snake game.',
  won: 'The fifth sun rises',
  over: 'Night falls',
  crashed: 'The wall ends it all',
  backward: 'To go back, lead with the tail',
  keyboardHint: 'Arrow keys lead with the head. {KeyW} {KeyA} {KeyS} {KeyD} lead with the tail.',
  touchHint: 'Swipe to steer',
  gamepadHint: 'Left stick leads with the head, right stick with the tail.',
  touchHelp: 'Swipe anywhere on the court to steer. Swap ends hands the lead to the other end.',
  gamepadHelp:
    'The left stick steers the head and the right stick the tail. Or steer with the pad, and swap ends with A.',
  steerHead: 'Steer the head',
  steerTail: 'Steer the tail',
  swapEnds: 'Swap ends',
} satisfies GameWords;
