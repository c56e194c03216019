export type GameState = 'idle' | 'loading' | 'playing' | 'paused' | 'watching' | 'won' | 'over' | 'error';

export type LifecycleEvent =
  /** A run was asked for, and must wait for its files or for the score server. */
  | 'load'
  /** A person's run begins. */
  | 'play'
  /** A demo or a replay begins or goes on. */
  | 'watch'
  | 'pause'
  | 'resume'
  | 'win'
  | 'lose'
  /** The reader leaves the replay of their own run, for its ending. */
  | 'backToWin'
  | 'backToLoss'
  | 'fail'
  | 'reset';

type Transitions = Partial<Record<LifecycleEvent, GameState>>;

const FROM_ANY_STATE: Transitions = {
  load: 'loading',
  play: 'playing',
  watch: 'watching',
  fail: 'error',
  reset: 'idle',
};

const FROM: Partial<Record<GameState, Transitions>> = {
  // There is no run yet, so a pause is kept for the one that is coming.
  loading: { pause: 'loading', resume: 'loading' },
  playing: { pause: 'paused', win: 'won', lose: 'over' },
  paused: { resume: 'playing', win: 'won', lose: 'over' },
  watching: { backToWin: 'won', backToLoss: 'over' },
  // A paused run outlasts a failure to get WebGL back.
  error: { resume: 'playing' },
};

/** The one owner of an element's `state`. The element, the cabinet and `playRun` only send it events. */
export class Lifecycle {
  readonly #onChange: (state: GameState, previous: GameState) => void;
  #state: GameState;
  #startsPaused = false;

  constructor(onChange: (state: GameState, previous: GameState) => void, state: GameState = 'idle') {
    this.#onChange = onChange;
    this.#state = state;
  }

  get state(): GameState {
    return this.#state;
  }

  /** A pause was asked for while the next run is loading. */
  get startsPaused(): boolean {
    return this.#startsPaused;
  }

  isIn(...states: GameState[]): boolean {
    return states.includes(this.#state);
  }

  accepts(event: LifecycleEvent): boolean {
    return !!this.#stateAfter(event);
  }

  /** Throws for an event that can't happen now, which is a bug in its sender. */
  send(event: LifecycleEvent): void {
    const previous = this.#state;
    const state = this.#stateAfter(event);
    if (!state) throw new Error(`"${event}" is impossible in the state "${previous}".`);
    // Waiting for the server after waiting for the files is one wait.
    if (event !== 'load') this.#startsPaused = event === 'pause' && state === 'loading';
    this.#state = state;
    if (state !== previous) this.#onChange(state, previous);
  }

  #stateAfter(event: LifecycleEvent): GameState | undefined {
    return FROM[this.#state]?.[event] ?? FROM_ANY_STATE[event];
  }
}
