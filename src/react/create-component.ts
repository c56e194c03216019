// Not made with @lit/react, which leaves every setting out of a server's markup, and makes all who install us take React's types.
import { createElement, forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { EVENT_TYPES } from '../core/event-types.js';
import type { ArcadeElement } from '../elements/arcade-element.js';
import type { ArcadeComponent } from './props.js';
import { type SortedProps, sortProps } from './sort-props.js';

type AnyProps = Pick<ArcadeElement, 'strings'> & { className?: string; hidden?: boolean };

/** A server runs neither, but React 18 warns there of a layout effect. */
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** React 19 unsets `lang`, `id` and their kin by writing to the property, which leaves the text "undefined". */
function removeUnset(element: Element, before: SortedProps, now: SortedProps): void {
  for (const [name, value] of Object.entries(before.attributes)) {
    const wasUnset = value !== undefined && (now.attributes[name] ?? null) === null;
    if (wasUnset && name in HTMLElement.prototype) element.removeAttribute(name);
  }
}

/** Settings go into the markup, so that a page from a server is right before React starts. */
export function createComponent<Tag extends string, Instance>(
  tag: Tag,
  { definition }: (new () => Instance) & Pick<typeof ArcadeElement, 'definition'>,
): ArcadeComponent<Tag, Instance> {
  const component = forwardRef<ArcadeElement, AnyProps>(
    ({ strings, className, hidden, ...props }, outerRef) => {
      const sorted = sortProps(definition.settings, props);
      const latest = useRef(sorted);
      const ref = useRef<ArcadeElement>(null);
      const element = (): ArcadeElement => ref.current as ArcadeElement;

      useBeforePaint(() => {
        removeUnset(element(), latest.current, sorted);
        latest.current = sorted;
      });

      useBeforePaint(() => {
        // Hydration keeps the server's attributes where they differ, and its warning is turned off below.
        const target = Object.assign(element(), latest.current.settings);
        const listener = (event: Event): void => latest.current.handlers[event.type]?.(event);
        for (const type of EVENT_TYPES) target.addEventListener(type, listener);
        return () => EVENT_TYPES.forEach((type) => target.removeEventListener(type, listener));
      }, []);

      useBeforePaint(() => {
        if (!strings) return;
        const target = element();
        target.strings = strings;
        return () => void (target.strings = undefined);
      }, [strings]);

      useImperativeHandle(outerRef, element, []);

      return createElement(tag, {
        // React 18 writes a custom element's props as they come: `classname`, and `hidden="false"`.
        class: className,
        hidden: hidden || undefined,
        ...sorted.attributes,
        ref,
        // A demo may have added `state` and `score` by the time that React hydrates.
        suppressHydrationWarning: true,
      });
    },
  );
  component.displayName = tag;
  return component as unknown as ArcadeComponent<Tag, Instance>;
}
