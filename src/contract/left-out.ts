/**
 * The parts of Kaboom that can't work here. The build reads this one list, and leaves them out of the bytes too.
 * docs/kaboom.md says what takes their place.
 */
export interface LeftOut {
  /** The cabinet turns every device into one number a tick, which is what a replay records. */
  input:
    | 'onKeyDown'
    | 'onKeyPress'
    | 'onKeyPressRepeat'
    | 'onKeyRelease'
    | 'onCharInput'
    | 'charInputted'
    | 'isKeyDown'
    | 'isKeyPressed'
    | 'isKeyPressedRepeat'
    | 'isKeyReleased'
    | 'onMouseDown'
    | 'onMousePress'
    | 'onMouseRelease'
    | 'onMouseMove'
    | 'onScroll'
    | 'mousePos'
    | 'mouseDeltaPos'
    | 'isMouseDown'
    | 'isMousePressed'
    | 'isMouseReleased'
    | 'isMouseMoved'
    | 'onClick'
    | 'onHover'
    | 'onHoverUpdate'
    | 'onHoverEnd'
    | 'onTouchStart'
    | 'onTouchMove'
    | 'onTouchEnd'
    | 'isTouchscreen'
    | 'onGamepadConnect'
    | 'onGamepadDisconnect'
    | 'onGamepadButtonDown'
    | 'onGamepadButtonPress'
    | 'onGamepadButtonRelease'
    | 'onGamepadStick'
    | 'getGamepads'
    | 'getGamepadStick'
    | 'isGamepadButtonPressed'
    | 'isGamepadButtonDown'
    | 'isGamepadButtonReleased';
  /** The cabinet has one audio context for the page, and the mute button. */
  audio: 'loadSound' | 'getSound' | 'SoundData' | 'play' | 'volume' | 'burp' | 'audioCtx';
  /** Collisions and paths decide a run, so they belong to the rules, which also run without a browser. */
  physics:
    | 'area'
    | 'body'
    | 'doubleJump'
    | 'setGravity'
    | 'getGravity'
    | 'onCollide'
    | 'onCollideUpdate'
    | 'onCollideEnd'
    | 'addLevel'
    | 'tile'
    | 'agent';
  debug: 'debug' | 'onError' | 'record' | 'screenshot' | 'loadBean' | 'addKaboom';
  /** The page is its host's. */
  page:
    | 'isFocused'
    | 'setCursor'
    | 'getCursor'
    | 'setCursorLocked'
    | 'isCursorLocked'
    | 'setFullscreen'
    | 'isFullscreen'
    | 'onHide'
    | 'onShow'
    | 'onResize'
    | 'onLoading'
    | 'getData'
    | 'setData'
    | 'download'
    | 'downloadJSON'
    | 'downloadText'
    | 'downloadBlob';
}
