/** The `allow` attribute of an iframe that holds a game. `keyboard-map` lets hints name the reader's own keys. */
export const FRAME_PERMISSIONS = 'fullscreen; gamepad; clipboard-write; keyboard-map; web-share';
