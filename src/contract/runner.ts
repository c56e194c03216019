export type PosterPage = 'highScores' | 'settings' | 'help';

/** What an element hands its methods on to: the cabinet, or the headless one of `playRun`. */
export interface Runner {
  readonly isDemo: boolean;
  readonly coversPoster: boolean;
  readonly holdsPausedRun: boolean;
  /** Without `takeFocus`, a reader who has moved on since asking keeps their place, and the run waits, paused. */
  start(seed: string | null | undefined, takeFocus: boolean): Promise<void> | undefined;
  /** It asks `isWanted` once the demos' file has come. */
  startDemo(isWanted: () => boolean): void;
  pause(): void;
  /** The reader's attention has gone. A demo only waits for it to come back. */
  interrupt(): void;
  resume(): void;
  end(): void;
  /** Gives a run that its rules have ended its `game-over`, even if its finale is cut short. */
  settle(): void;
  /** Lets go of the run, for the poster. */
  clear(): void;
  /** Brings everything into line with the run and the settings. It is safe to call at any time. */
  refresh(): void;
  snapshot(): object | null;
  /** Over the poster. The runner of `playRun` has neither pages nor a server. */
  openPage?(page: PosterPage): void;
  submit?(name: string | undefined): Promise<void>;
  dispose(): void;
}
