// Not `instanceof`, which fails for a node that is in another window.

export const isButton = (target: EventTarget | null): boolean =>
  (target as Element | null)?.localName === 'button';

export const isTextField = (target: EventTarget | null): boolean =>
  (target as HTMLInputElement | null)?.type === 'text';
