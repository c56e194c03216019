/** Gives the focus to a run's button, or to the table if that run has left it. */
export function focusRun(root: ShadowRoot, run: string | undefined, options?: FocusOptions): void {
  const rows = [...root.querySelectorAll<HTMLElement>('[data-run]')];
  const button = rows.find(({ dataset }) => dataset.run === run)?.querySelector('button');
  (button ?? root.querySelector('table'))?.focus(options);
}

/** Rows are drawn by their place. If one has the focus, the function returned has it follow that run to its new place. */
export function holdFocus(root: ShadowRoot): () => void {
  const run = root.activeElement?.closest<HTMLElement>('[data-run]')?.dataset.run;
  return () => run && focusRun(root, run, { preventScroll: true });
}
