const slotAt = ({ target }: DragEvent): HTMLElement | null => (target as Element).closest('[data-slot]');
const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');

/** The whole page takes files, since the browser would otherwise leave it to show one that missed its mark. */
export function takeDrops(onFiles: (files: File[], slot?: string) => void): void {
  let marked: Element | null = null;
  function mark(target: Element | null): void {
    marked?.classList.remove('drop-target');
    (marked = target)?.classList.add('drop-target');
  }
  document.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(slotAt(event) ?? document.querySelector('.drop'));
  });
  document.addEventListener('dragleave', () => mark(null));
  document.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(null);
    onFiles([...(event.dataTransfer?.files ?? [])], slotAt(event)?.dataset.slot);
  });
}
