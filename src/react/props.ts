import type { LitElement } from 'lit';
import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { GameEventMap } from '../contract/events.js';
import type { GameStrings } from '../contract/by-tag.js';
import type { GameElement } from '../elements/game-element.js';

export type Tag = keyof HTMLElementTagNameMap;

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

type HandlerProps<Own extends Tag> = {
  [Type in keyof GameEventMap as Type extends `game-${infer Name}` ? `onGame${Capitalize<Name>}` : never]?: (
    event: GameEventMap<Own>[Type],
  ) => void;
};

/** What the component for a tag takes. */
export type Props<Own extends Tag> = HTMLAttributes<HTMLElementTagNameMap[Own]> &
  SettingProps<HTMLElementTagNameMap[Own]> &
  (HTMLElementTagNameMap[Own] extends GameElement ? HandlerProps<Own> : unknown) & {
    /** Your own text for any word that a player sees, by its key. */
    strings?: GameStrings<Own> | null;
  };

export type ArcadeComponent<Own extends Tag> = ForwardRefExoticComponent<
  Props<Own> & RefAttributes<HTMLElementTagNameMap[Own]>
>;
