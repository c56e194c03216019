// Runs in a host page before the library does, and records what the library does to that page.
import { installManualFrames } from './manual-frames.js';

const probe = {
  events: [],
  logged: [],
  timers: new Set(),
  audio: [],
  voices: 0,
  webgl: [],
  listeners: new Set(),
  observers: new Set(),
};
const isSandboxed = origin === 'null';
if (!isSandboxed) {
  installManualFrames();
  window.manualFrames.takeClock();
}

function spy(owner, name, after) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    after(result, args, this);
    return result;
  };
}

function note(list, entry) {
  list.push(entry);
  if (isSandboxed) parent.postMessage(entry, '*');
}

for (const name of ['state', 'request', 'start', 'score', 'status', 'over', 'submit', 'error']) {
  addEventListener(`game-${name}`, ({ type, detail }) => note(probe.events, { type, detail }));
}
for (const level of ['log', 'info', 'warn', 'error'])
  console[level] = (...args) => note(probe.logged, args.join(' '));
addEventListener('error', ({ message }) => note(probe.logged, message));
addEventListener('unhandledrejection', ({ reason }) => note(probe.logged, String(reason)));
addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
  note(probe.logged, `violated ${violatedDirective}`),
);

const { setTimeout: realTimeout } = window;
window.setTimeout = (callback, ...rest) => {
  const id = realTimeout(() => probe.timers.delete(id) && callback(), ...rest);
  probe.timers.add(id);
  return id;
};
spy(window, 'setInterval', (id) => probe.timers.add(id));
for (const name of ['clearTimeout', 'clearInterval']) spy(window, name, (_, [id]) => probe.timers.delete(id));

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    probe.audio.push(this);
  }
};
spy(AudioScheduledSourceNode.prototype, 'start', () => probe.voices++);
spy(
  HTMLCanvasElement.prototype,
  'getContext',
  (context, [kind]) => kind === 'webgl' && context && probe.webgl.push(context),
);

// Only listeners on what outlives an element can leak.
spy(EventTarget.prototype, 'addEventListener', (_, [type, listener, options], target = window) => {
  if (target !== window && target !== document && !(target instanceof MediaQueryList)) return;
  const entry = { type, listener };
  probe.listeners.add(entry);
  options?.signal?.addEventListener('abort', () => probe.listeners.delete(entry));
});
spy(EventTarget.prototype, 'removeEventListener', (_, [type, listener]) => {
  for (const entry of probe.listeners)
    if (entry.type === type && entry.listener === listener) probe.listeners.delete(entry);
});
for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
  spy(prototype, 'observe', (_result, _args, observer) => probe.observers.add(observer));
  spy(prototype, 'disconnect', (_result, _args, observer) => probe.observers.delete(observer));
}

const PROTOTYPES = [
  Object,
  Array,
  Function,
  Promise,
  EventTarget,
  Node,
  Element,
  HTMLElement,
  Document,
  ShadowRoot,
];
const members = ({ prototype }) =>
  Object.values(Object.getOwnPropertyDescriptors(prototype)).map(({ value, get }) => value ?? get);
probe.prototypeMembers = () => PROTOTYPES.flatMap(members);
window.probe = probe;
probe.before = { globals: Object.getOwnPropertyNames(window), members: probe.prototypeMembers() };

// A sandboxed page can't be looked into, so it says where its Play button is, and ends its run when asked.
if (isSandboxed) {
  const game = document.querySelector('h1 + *');
  addEventListener('load', () => {
    const { x, y } = game.shadowRoot.querySelector('[part=play]').getBoundingClientRect();
    parent.postMessage({ type: 'ready', position: [Math.round(x) + 20, Math.round(y) + 20] }, '*');
  });
  addEventListener('message', () => game.end());
}
