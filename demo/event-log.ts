import { EVENT_TYPES } from '../src/core/event-types.js';

const MAX_LINES = 100;

const withText = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

/** Lists the events that reach `source` in `log`, the newest first. */
export function logEvents(source: HTMLElement, log: Element): void {
  for (const type of EVENT_TYPES) {
    source.addEventListener(type, ({ detail }) => {
      const line = document.createElement('p');
      const shortened = (_key: string, value: unknown): unknown =>
        typeof value === 'string' && value.length > 60 ? `${value.slice(0, 40)}…` : value;
      line.append(
        withText('b', type),
        ' ',
        withText(
          'span',
          JSON.stringify(detail, shortened, 1)
            .replace(/\s*\n\s*/g, ' ')
            .replace(/"(\w+)":/g, '$1:'),
        ),
      );
      log.prepend(line);
      log.children[MAX_LINES]?.remove();
    });
  }
}
