// For tests in the browser: a fresh host page in a frame that fills the window, with real input.
import {
  emulateMedia,
  executeServerCommand,
  resetMouse,
  sendKeys,
  sendMouse,
} from '@web/test-runner-commands';
import { expect } from 'chai';

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function eventually(isTrue) {
  for (const deadline = Date.now() + 30_000; !isTrue(); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${isTrue}`);
  }
}

/** Lets observers and scrolling catch up. These frames are the browser's own. */
export async function settle() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await sleep(0);
}

/** Firefox's driver knows the space bar only by its character. */
const known = (key) => (key === 'Space' ? ' ' : key);

export const press = (key) => sendKeys({ press: known(key) });

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const click = (element) => sendMouse({ type: 'click', position: centreOf(element) });

export const isFirefox = navigator.userAgent.includes('Firefox');
let test;
beforeEach(function () {
  test = this.currentTest;
});

/** Firefox's driver can't emulate a touch screen or a media query, so the tests that need one are skipped there. */
function needsEmulation() {
  if (isFirefox) test.skip();
}

export async function reduceMotion() {
  needsEmulation();
  await emulateMedia({ reducedMotion: 'reduce' });
}

let hasTouchScreen = false;
export async function useTouchScreen(enabled = true) {
  if (enabled) needsEmulation();
  if (enabled !== hasTouchScreen) await executeServerCommand('touch-screen', { enabled });
  hasTouchScreen = enabled;
}

/** `points` are where all the fingers now are. */
export async function touch(type, ...points) {
  const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
  await executeServerCommand('touch', { type: `touch${type}`, touchPoints });
  await settle();
}

export async function tap(element) {
  await touch('Start', centreOf(element));
  await touch('End');
}

export async function swipe([x, y], across, down) {
  await touch('Start', [x, y]);
  for (const share of [0.5, 1]) await touch('Move', [x + across * share, y + down * share]);
  await touch('End');
}

let withMode = (body) => body;

/** For the tests of the present `describe`, gives every `tag` in a page's markup this mode. */
export function inMode(tag, mode) {
  if (mode === 'classic') return;
  const plain = withMode;
  before(() => (withMode = (body) => body.replaceAll(`<${tag}`, `<${tag} mode="${mode}"`)));
  after(() => (withMode = plain));
}

export function mountFrame({ body, script = '/dist/arcade.js', policy = '', sandbox }) {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  if (sandbox) frame.sandbox = sandbox;
  frame.src = `/host?${new URLSearchParams({ body: withMode(body), script, policy })}`;
  document.body.append(frame);
  return frame;
}

/** Opens a page with `body`, or else with one `tag` that has `attributes`, and a button after it. */
export async function openPage(
  tag,
  attributes = '',
  { body = `<${tag} ${attributes}></${tag}><button id="after">After</button>`, ...rest } = {},
) {
  const frame = mountFrame({ body, ...rest });
  await new Promise((resolve) => (frame.onload = resolve));
  await settle();
  const win = frame.contentWindow;
  const { probe, manualFrames: frames } = win;
  const page = {
    win,
    probe,
    frames,
    doc: win.document,
    game: win.document.querySelector(tag),
    find: (selector) => page.game.shadowRoot.querySelector(selector),
    part: (name) => page.find(`[part~="${name}"]`),
    heard: (type) =>
      structuredClone(probe.events.filter((event) => event.type === type).map(({ detail }) => detail)),
    /** Each event's type, but a change of state as the new state. */
    story: () => Array.from(probe.events, ({ type, detail }) => detail.state ?? type),
    snapshot: () => structuredClone(page.game.snapshot()),
    until: (state) => eventually(() => page.game.state === state),
    ticks: (count) => frames.ticks(page.game, count),
    async play(state = 'playing') {
      await (hasTouchScreen ? tap : click)(page.part('play'));
      await page.until(state);
      frames.next();
    },
    /** The ending's screen is a file of its own, which a short run has not yet fetched. */
    untilEnding: () => eventually(() => page.find('.sheet')),
    async end() {
      page.game.end();
      await eventually(() => !page.find('.waiting'));
    },
    /** Presses the button of help, high scores or settings, and waits for its file. */
    async open(name) {
      await (hasTouchScreen ? tap : click)(page.part(name));
      await eventually(() => page.find('.page'));
    },
    /** Lets enough time pass that no press is taken for one that was meant for the screen before. */
    wait: () => frames.next(1000),
    expectQuiet: () => expect([...probe.logged]).to.eql([]),
    /** Plugs in a gamepad that the test works by changing its `buttons` and `axes`. */
    connectGamepad(mapping = 'standard') {
      const pads = win.navigator.getGamepads().filter(Boolean);
      const pad = {
        mapping,
        index: pads.length,
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      };
      win.navigator.getGamepads = () => [null, ...pads, pad];
      win.dispatchEvent(new win.Event('gamepadconnected'));
      pad.push = (button) => {
        for (const pressed of [false, true, false]) {
          pad.buttons[button].pressed = pressed;
          frames.next();
        }
      };
      return pad;
    },
    /** The same, for a game that is past its poster. It waits for the file that reads gamepads. */
    async useGamepad(mapping) {
      const pad = page.connectGamepad(mapping);
      await page.untilRead(pad);
      return pad;
    },
    async untilRead(pad) {
      const { axes } = pad;
      let isRead = false;
      Object.defineProperty(pad, 'axes', { get: () => ((isRead = true), axes) });
      await eventually(() => (frames.next(0), isRead));
      Object.defineProperty(pad, 'axes', { value: axes, writable: true });
    },
  };
  return page;
}

export async function closePages() {
  for (const frame of document.querySelectorAll('iframe')) {
    // Without this a frame's WebGL contexts last until it is collected.
    frame.contentDocument?.body?.replaceChildren();
    await sleep(0);
    frame.remove();
  }
  localStorage.clear();
  await Promise.all([
    useTouchScreen(false),
    resetMouse(),
    isFirefox || emulateMedia({ reducedMotion: 'no-preference' }),
  ]);
}

export async function goldenRuns(tag, mode = 'classic') {
  if (mode === 'classic') return (await fetch(`/test/golden/${tag}.json`)).json();
  return (await (await fetch(`/test/golden/corpus/${tag}-${mode}.json`)).json()).runs.slice(0, 3);
}

export async function holding(keys, meanwhile) {
  for (const down of keys) await sendKeys({ down: known(down) });
  try {
    await meanwhile();
  } finally {
    for (const up of keys) await sendKeys({ up: known(up) });
  }
}

/** Puts a finger on each point in turn, and leaves them all down. */
export async function holdFingers(...points) {
  for (let count = 1; count <= points.length; count++) await touch('Start', ...points.slice(0, count));
}

/** Checks that each touch control is big enough for a thumb, inside the frame, and clear of the playfield. */
export function expectRoomForThumbs({ game, part }) {
  const field = part('field').getBoundingClientRect();
  const frame = game.getBoundingClientRect();
  const buttons = [...game.shadowRoot.querySelectorAll('[part=touch-button]')];
  expect(buttons).to.not.have.length(0);
  for (const { left, right, top, bottom, width, height } of buttons.map((button) =>
    button.getBoundingClientRect(),
  )) {
    expect(Math.min(width, height)).to.be.at.least(44);
    expect(left >= frame.left && right <= frame.right && bottom <= frame.bottom).to.equal(true);
    expect(top >= field.bottom || left >= field.right || right <= field.left).to.equal(true);
  }
}

/** Draws a frame, and returns its pixels. */
export function pixelsOf(page) {
  page.frames.next();
  const canvas = page.find('.picture canvas');
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
