/** A link would do this too, but its new entry in the history would hold no design. */
export function goTo(selector: string): void {
  const target = document.querySelector<HTMLElement>(selector);
  target?.scrollIntoView();
  target?.focus({ preventScroll: true });
}
