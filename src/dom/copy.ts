import { windowOf } from './window-of.js';

/**
 * Copies the text of a field or any other element, and returns whether it could. A frame or an insecure page may have
 * no clipboard, so failing that it leaves the text selected.
 */
export async function copyTextOf(source: HTMLElement): Promise<boolean> {
  const { navigator, document } = windowOf(source);
  const field = source.matches('input, textarea') ? (source as HTMLInputElement) : undefined;
  try {
    await navigator.clipboard.writeText(field?.value ?? source.textContent);
    return true;
  } catch {
    if (field) field.select();
    else document.getSelection()?.selectAllChildren(source);
    return document.execCommand('copy');
  }
}

export const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';
