import type { Host } from '../contract/host.js';
import type { HookHost } from '../contract/runner-hook.js';
import type { GameState, LifecycleEvent } from '../core/lifecycle.js';

const EVENTS: Partial<Record<GameState, LifecycleEvent>> = {
  playing: 'play',
  paused: 'pause',
  won: 'win',
  over: 'lose',
};

/** Adds what the first release's `playRun` calls in place of sending events. */
export function hookHost(host: Host): HookHost {
  const change = (state: GameState): void => {
    const event = EVENTS[state];
    if (event && host.lifecycle.accepts(event)) host.lifecycle.send(event);
  };
  return { ...host, change } as HookHost;
}
