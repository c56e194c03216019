import { windowOf } from '../../dom/window-of.js';

const GLIDE = { duration: 700, easing: 'cubic-bezier(.3,0,.1,1)' };
const GLOW = { duration: 3000, easing: 'ease-in' };

const rowsIn = (root: ParentNode): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[data-run]')];

/**
 * Notes where the rows are, each known by its `data-run` and `data-name`. Once they are drawn again, the function
 * that it returns slides each from its old place, and lights up the new runs in the colour `--_glow`.
 */
export function glideFrom(root: ParentNode): () => void {
  const before = rowsIn(root).map(({ dataset: { run, name }, offsetTop }) => ({ run, name, offsetTop }));
  return () => {
    const rows = rowsIn(root);
    const beaten = before.filter(({ run }) => !rows.some(({ dataset }) => dataset.run === run));
    for (const row of rows) {
      if (windowOf(row).matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      const same = before.find(({ run }) => run === row.dataset.run);
      // A player who beats their own best has a new run, and climbs from where the old one stood.
      const from = same ?? beaten.find(({ name }) => name === row.dataset.name);
      const drop = from ? from.offsetTop - row.offsetTop : 0;
      if (drop) row.animate({ translate: [`0 ${drop}px`, '0 0'] }, GLIDE);
      if (!from) row.animate({ opacity: [0, 0, 1], scale: [0.9, 0.9, 1] }, { ...GLIDE, easing: 'ease-out' });
      if (!same) row.animate([{ backgroundColor: 'var(--_glow)', offset: 0 }], GLOW);
    }
  };
}
