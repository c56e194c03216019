import { windowOf } from '../dom/window-of.js';

const STEP_PX = 2;
/** A game is made no lower than this to fit a window. */
const LEAST_HEIGHT_PX = 200;

/**
 * How many pixels at the top and the bottom of `stage` can't be seen. It asks what is under each point, so that the
 * window's edge, a scrolling box and a sticky header all count alike.
 */
export function hiddenEdges(element: Element, stage: Element): { top: number; bottom: number } {
  const box = stage.getBoundingClientRect();
  const root = element.getRootNode() as Document | ShadowRoot;
  const x = (Math.max(box.left, 0) + Math.min(box.right, windowOf(element).innerWidth)) / 2;
  const hiddenFrom = (edge: number, inward: 1 | -1): number => {
    let depth = 0;
    while (depth < box.height && !element.contains(root.elementFromPoint(x, edge + inward * (depth + 1))))
      depth += STEP_PX;
    return depth;
  };
  return { top: hiddenFrom(box.top, 1), bottom: hiddenFrom(box.bottom, -1) };
}

/** Scrolls no further than it must for all of a game to show, clear of any bar that the page keeps on screen. */
export function scrollIntoFullView(element: Element, stage: HTMLElement, block: ScrollLogicalPosition): void {
  const hidden = (): ReturnType<typeof hiddenEdges> => hiddenEdges(element, stage);
  function alignTo(side: 'start' | 'end', margin: number): void {
    stage.style.scrollMarginBlock = `${margin}px`;
    stage.scrollIntoView({ block: side, inline: 'nearest', behavior: 'instant' });
  }
  function clearBarAt(side: 'start' | 'end', edge: 'top' | 'bottom'): void {
    // Flush with the edge first, where what is hidden is the height of the bar.
    alignTo(side, 0);
    alignTo(side, hidden()[edge]);
  }

  stage.style.inset = '';
  element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
  const { height } = stage.getBoundingClientRect();
  // Something lies over all of it, and no scrolling will help.
  if (hidden().top >= height) return;
  if (hidden().bottom) clearBarAt('end', 'bottom');
  if (hidden().top) clearBarAt('start', 'top');

  // What room there is must do: the game draws itself smaller, and the page's layout stays as it is.
  const { top, bottom } = hidden();
  const scale = stage.offsetHeight / height;
  if (top + bottom && height - top - bottom >= LEAST_HEIGHT_PX)
    stage.style.inset = `${top * scale}px 0 ${bottom * scale}px`;
}
