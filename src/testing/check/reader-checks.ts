// What a reader needs who sees little or nothing.
import { contrastOf } from '../../dom/hex-colour.js';
import type { Booth } from './booth.js';
import type { GameFiles } from './game-files.js';

/** WCAG's least for small text, which the element writes in both colours. */
const MIN_CONTRAST = 4.5;

export function checkContrast(booth: Booth): void {
  const style = booth.frame.window.getComputedStyle(booth.part('poster') ?? booth.element);
  const colourOf = (name: string): string => style.getPropertyValue(`--_${name}`).trim();
  const background = colourOf('background');
  for (const name of ['text', 'accent']) {
    const contrast = contrastOf(colourOf(name), background);
    if (contrast < MIN_CONTRAST)
      booth.watch.report(`contrast of ${name}`, {
        cause: `theme.${name}, ${colourOf(name)}, is hard to read on theme.background, ${background}. Their contrast is ${Math.floor(contrast * 10) / 10} to 1.`,
        cure: `Make one lighter or the other darker, until it is at least ${MIN_CONTRAST} to 1. The colour behind the scenes is theme.field, which may be anything.`,
      });
  }
}

/** The title names the field and the Play button, and a control's word names its touch button. */
export function checkNames({ watch }: Booth, { cartridge, words }: GameFiles): void {
  const keys = ['title', ...cartridge.controls.keyHelp.map(([, word]) => word)];
  for (const [language, own] of words) {
    const nameless = keys.find((key) => !own[key]?.trim());
    if (nameless)
      watch.report('name', {
        cause: `The word "${nameless}" is empty in the language "${language}", so a screen reader has no name to say.`,
        cure: 'Give it a text, or leave it out for the default. For a button without a word on it, give its control an icon.',
      });
  }
}
