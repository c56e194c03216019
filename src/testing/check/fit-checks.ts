// The field is scaled to fit any element, so only a game's words, figures and buttons can be too large.
import type { Booth } from './booth.js';
import type { GameFiles } from './game-files.js';
import { NARROW_PX, WIDE_PX } from './test-frame.js';

const SLACK_PX = 1;

function spillsOut(inner: DOMRect, outer: Element): boolean {
  const { left, right, top, bottom } = outer.getBoundingClientRect();
  const most = Math.max(left - inner.left, inner.right - right, top - inner.top, inner.bottom - bottom);
  return inner.width > 0 && most > SLACK_PX;
}

const all = ({ element }: Booth, selector: string): Element[] => [
  ...element.shadowRoot.querySelectorAll(selector),
];
const atWidth = ({ frame }: Booth): string => `in an element ${frame.window.innerWidth} px wide`;

function isCutShort(figure: Element): boolean {
  const text = figure.ownerDocument.createRange();
  text.selectNodeContents(figure);
  return text.getBoundingClientRect().width > figure.getBoundingClientRect().width + SLACK_PX;
}

/** Checks whatever is on show in the run now. */
export function checkRunFits(booth: Booth): void {
  const { watch, element } = booth;
  const spilling = (selector: string): Element | undefined =>
    all(booth, selector).find((each) =>
      spillsOut(each.getBoundingClientRect(), booth.part('field') ?? element),
    );
  const figure = all(booth, '[part=status] > *').find(isCutShort);
  if (figure)
    watch.report('status fits', {
      cause: `The status figure "${figure.textContent}" is cut short ${atWidth(booth)}.`,
      cure: 'Return fewer figures from status, or give them shorter words, as in words: { lives: "♥ {count}" }.',
    });
  const words = spilling('.banner, .hint:not(.label)');
  if (words)
    watch.report('words fit', {
      cause: `The ${words.matches('.hint') ? 'hint' : 'banner'} is too long for the field ${atWidth(booth)}.`,
      cure: 'Shorten it. Longer instructions belong in words.story, which Help shows.',
    });
  if (all(booth, '[part=touch-button]').some((button) => spillsOut(button.getBoundingClientRect(), element)))
    watch.report('buttons fit', {
      cause: `The touch buttons do not all fit ${atWidth(booth)}.`,
      cure: 'Have fewer controls, give them icons, or give some touch: "swipe", "field" or false.',
    });
}

export async function checkPosterFits(booth: Booth, { words }: GameFiles): Promise<void> {
  const { element, watch } = booth;
  for (const [language, { title = '', tagline = '' }] of words) {
    element.strings = { title, tagline };
    await element.updateComplete;
    for (const width of [WIDE_PX, NARROW_PX]) {
      booth.resize(width);
      if (
        all(booth, '[part=title], [part=tagline]').some((text) =>
          spillsOut(text.getBoundingClientRect(), element),
        )
      )
        watch.report('poster fits', {
          cause: `The title and the tagline, in the language "${language}", do not fit on the poster ${atWidth(booth)}.`,
          cure: 'Shorten them. Longer words belong in words.story, which Help shows.',
        });
    }
  }
  element.strings = null;
}
