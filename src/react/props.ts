import type { LitElement } from 'lit';
import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { GameEventMap } from '../contract/events.js';
import type { GameStrings } from '../contract/by-tag.js';
import type { GameElement } from '../elements/game-element.js';

/** Of an element's own members, only settings can be unset. */
type SettingProps<Element> = {
  [
    Name in keyof Element as Name extends keyof LitElement | 'strings'
      ? never
      : undefined extends Element[Name]
        ? Name
        : never
  ]?: Element[Name];
};

type HandlerProps<Tag extends string> = {
  [Type in keyof GameEventMap as Type extends `game-${infer Name}` ? `onGame${Capitalize<Name>}` : never]?: (
    event: GameEventMap<Tag>[Type],
  ) => void;
};

/** What the component for a tag takes. */
type Props<Tag extends string, Element> = HTMLAttributes<Element> &
  SettingProps<Element> &
  (Element extends GameElement ? HandlerProps<Tag> : unknown) & {
    /** Your own text for any word that a player sees, by its key. */
    strings?: GameStrings<Tag> | null;
  };

export type ArcadeComponent<Tag extends string, Element> = ForwardRefExoticComponent<
  Props<Tag, Element> & RefAttributes<Element>
>;
