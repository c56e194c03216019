// The English that a game has without writing any: a name for each control and figure, and hints that list the controls.
import type { TemplateResult } from 'lit';
import type { Kit } from '../contract/cartridge.js';
import type { PadControl } from '../contract/controls.js';
import type { GameWords, Words } from '../contract/words.js';
import type { Figures } from '../core/rules.js';
import { spelledOut } from '../core/spelled-out.js';
import { type FullControl, hasButton } from './controls.js';

/** A hint lists these together, unless the game has words of its own for them. */
const MOVES = ['left', 'right', 'up', 'down'];
const ARROWS: Record<string, string | undefined> = { Up: '↑', Right: '→', Down: '↓', Left: '←' };

/** In braces, the cabinet puts in what the player's own keyboard has in that place. */
const keyName = (code: string): string =>
  /^(Key|Arrow|Space)/.test(code) ? `{${code}}` : code.replace('Digit', '');

const padName = (name: PadControl): string =>
  ARROWS[/[A-Z][a-z]+$/.exec(name)?.[0] ?? ''] ?? name.toUpperCase();

function touchHint(
  controls: FullControl[],
  nameOf: (control: FullControl) => string,
  points: boolean,
): string {
  const tapped = controls.find(({ touch }) => touch === 'field');
  const sentences = [
    controls.some(({ touch }) => touch === 'swipe') && 'Swipe to move.',
    tapped && `Touch anywhere: ${nameOf(tapped)}.`,
    points && 'Touch the field to play.',
    controls.some(hasButton) && 'Use the buttons.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function wordsOf(own: Words, controls: FullControl[], points: boolean): GameWords {
  const nameOf = ({ word }: FullControl): string => own[word] ?? spelledOut(word);
  const isPlainMove = ({ word }: FullControl): boolean => MOVES.includes(word) && !own[word];
  const entries = [
    ['Move', controls.filter(isPlainMove)] as const,
    ...controls
      .filter((control) => !isPlainMove(control))
      .map((control) => [nameOf(control), [control]] as const),
  ];
  const list = (pressOf: (control: FullControl) => string | undefined): string =>
    entries
      .map(([name, members]) => [`${name}:`, ...members.flatMap((control) => pressOf(control) ?? [])])
      .flatMap((parts) => (parts.length > 1 ? parts.join('\u00a0') : []))
      .join(' · ');
  const hints = {
    keyboardHint: `${list(({ keys }) => keyName(keys[0]))}${points ? ' · Or\u00a0use\u00a0the\u00a0mouse' : ''}`,
    gamepadHint: list(({ gamepad }) => gamepad[0] && padName(gamepad[0])),
    touchHint: touchHint(controls, nameOf, points),
    ...own,
  };
  const names = Object.fromEntries(controls.map((control) => [control.word, nameOf(control)]));
  return { ...names, touchHelp: hints.touchHint, gamepadHelp: hints.gamepadHint, ...hints };
}

/** Each figure by its word. A word with no `{count}` in it is followed by the number. */
export function figuresOf({ html, say }: Kit, figures: Figures): TemplateResult[] {
  return Object.entries(figures).flatMap(([name, count]) => {
    if (typeof count !== 'number') return [];
    const [bare, filled] = [say(name), say(name, { count, [name]: count })];
    return html`<span
      >${bare === filled ? `${bare === name ? spelledOut(name) : bare}: ${count}` : filled}</span
    >`;
  });
}
