import type { Cartridge, Overlay, OverlayKit, Soundtrack } from '../contract/cartridge.js';
import type { Device } from '../contract/controls.js';
import type { Say } from '../contract/words.js';
import type { Sound } from '../contract/sound.js';
import { botPlay } from '../core/playback.js';
import type { Recording } from '../core/replay.js';
import { type RunState, TICKS_PER_SECOND } from '../core/rules.js';
import type { Run } from '../core/run.js';
import type { Fingers } from './controls/fingers.js';
import { Director } from './director.js';
import type { Rival, Stakes } from './stakes.js';

/** After a pause a person gets a count of three to find their place, and then the run gathers speed. */
const COUNT_FROM = 3;
const SECONDS_A_COUNT = 0.5;
const WARM_UP_SECONDS = 0.7;
const NOTE_TICKS = 6 * TICKS_PER_SECOND;
/** A seek plays every tick on its way. A long one is spread over frames, so that the page stays alive. */
const SEEK_TICKS_A_FRAME = 60 * TICKS_PER_SECOND;

interface PersonsControls {
  /** The input for the next tick. */
  read(): number;
  /** Whether something has been pressed that no tick has read yet. */
  readonly hasPress: boolean;
  readonly device: Device;
  readonly fingers?: Fingers;
  vibrate(ms: number | undefined): void;
}

/** Who gives a run its inputs. */
export type Player =
  | {
      kind: 'person';
      controls: PersonsControls;
      kit: OverlayKit;
      stakes: Stakes;
      best: number;
      isSlowed: boolean;
    }
  | { kind: 'demo' }
  | { kind: 'replay'; recording: Recording; isForeign?: boolean; stepperFor(run: Run): () => void };

function stepperFor(cartridge: Cartridge, run: Run, player: Player): () => void {
  if (player.kind === 'replay') return player.stepperFor(run);
  if (player.kind === 'demo') return botPlay(run);
  const { controls } = player;
  const inputOf = cartridge.pointing?.(run.state);
  return () => {
    const pointed = inputOf?.(controls.fingers?.all ?? []) ?? 0;
    // Presses are not bits, so one waits for the next tick.
    run.step(cartridge.controls.mode === 'press' ? pointed || controls.read() : pointed | controls.read());
    controls.fingers?.age();
  };
}

/** A run in time, with its picture and sound. It lives outside Kaboom, so it outlasts any canvas. */
export class Session {
  readonly run: Run;
  readonly player: Player;
  readonly director: Director;
  readonly overlay?: Overlay;
  readonly stakes: Stakes;
  readonly rival?: Rival;
  paused = false;
  /** The finale is over too, and the ending is on show. */
  finished = false;
  speed = 1;
  /** Some of a person's run was played slowed. That is for good. */
  isAssisted: boolean;
  /** The player pressed Restart, so its score is kept although it has no ending. */
  isRestarted = false;
  readonly #cartridge: Cartridge;
  readonly #soundtrack?: Soundtrack<RunState>;
  readonly #step: () => void;
  #ticksDue = 0;
  #warmth = 1;
  #countSecondsLeft = 0;
  #sought = 0;

  /** A replay that goes back keeps its `director`, and so its painted sprites. */
  constructor(cartridge: Cartridge, run: Run, player: Player, say: Say, sound: Sound, director?: Director) {
    const person = player.kind === 'person' ? player : undefined;
    this.#cartridge = cartridge;
    this.run = run;
    this.player = player;
    this.stakes = person?.stakes ?? {};
    this.isAssisted = !!person?.isSlowed;
    this.rival = this.stakes.rival;
    this.overlay = person && cartridge.overlay?.(run.state, person.kit);
    this.director = director ?? new Director(cartridge, run, say, person?.best, this.overlay);
    this.director.device = person?.controls.device ?? null;
    this.#soundtrack = cartridge.soundtrack?.(run.state, sound);
    this.#step = stepperFor(cartridge, run, player);
  }

  /** Neither paused nor finished. */
  get isUnderWay(): boolean {
    return !this.paused && !this.finished;
  }

  /** 3, 2 and 1 after a pause, and 0 once the run goes on. */
  get count(): number {
    return this.isUnderWay ? Math.ceil(this.#countSecondsLeft / SECONDS_A_COUNT) : 0;
  }

  get needsFrames(): boolean {
    return !this.finished && (!this.paused || this.isSeeking);
  }

  get finaleIsOver(): boolean {
    const { ended, state } = this.run;
    return ended && (!state.outcome || this.director.sinceEnd >= this.#cartridge.finaleSeconds(state));
  }

  /** The tick that a replay is at, or is on its way to. */
  get position(): number {
    return Math.max(this.#sought, this.run.state.tick);
  }

  get showsMissedBoard(): boolean {
    return !!this.stakes.refusal && this.run.state.tick < NOTE_TICKS;
  }

  get isSeeking(): boolean {
    return !this.run.ended && this.#sought > this.run.state.tick;
  }

  /** Goes on to a later tick, unseen and unheard. */
  seek(tick: number): void {
    this.#sought = tick;
    for (let count = 0; count < SEEK_TICKS_A_FRAME && this.isSeeking; count++) {
      this.#step();
      this.director.advance(1 / TICKS_PER_SECOND);
      this.director.forgetScene();
    }
  }

  unpause(): void {
    if (this.paused && this.player.kind === 'person') {
      this.#warmth = 0.2;
      this.#countSecondsLeft = COUNT_FROM * SECONDS_A_COUNT;
    }
    this.paused = false;
  }

  /** Plays the ticks that fall in the next `seconds`. `afterTick` returns whether to go on. */
  advance(seconds: number, afterTick: () => boolean): void {
    if (this.isSeeking) return this.seek(this.#sought);
    const { run, director, player } = this;
    if (player.kind === 'person' && this.count) {
      // Someone who steers has found their place.
      this.#countSecondsLeft = player.controls.hasPress ? 0 : Math.max(0, this.#countSecondsLeft - seconds);
      if (this.count) return;
    }
    this.#warmth = Math.min(1, this.#warmth + seconds / WARM_UP_SECONDS);
    const elapsed = seconds * this.speed * this.#warmth;
    if (run.ended) director.sinceEnd += elapsed;
    director.advance(elapsed);
    for (this.#ticksDue += elapsed * TICKS_PER_SECOND; this.#ticksDue >= 1 && !run.ended;) {
      this.#ticksDue--;
      this.#tick();
      if (!afterTick()) this.#ticksDue %= 1;
    }
    if (player.kind === 'person') {
      director.device = player.controls.device;
      director.hover = player.controls.fingers?.hover ?? null;
      director.fingers = player.controls.fingers?.all ?? [];
    }
    director.blend = Math.min(1, this.#ticksDue);
    this.#soundtrack?.frame();
  }

  #tick(): void {
    const person = this.player.kind === 'person' ? this.player : undefined;
    if (person && this.speed < 1) this.isAssisted = true;
    this.#step();
    this.rival?.step();
    for (const cue of this.run.state.cues) {
      this.director.cue(cue);
      this.overlay?.cue(cue);
      this.#soundtrack?.cue(cue);
      person?.controls.vibrate(this.#cartridge.vibration?.(cue));
    }
  }
}
