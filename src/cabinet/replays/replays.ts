// All that reads a replay. It loads apart from the cabinet, since most readers only play.
import { playback } from '../../core/playback.js';
import { decodeReplay, type Recording } from '../../core/replay.js';
import type { RunState } from '../../core/rules.js';
import type { Run } from '../../core/run.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { replays } from '../../strings/en.js';
import type { CabinetParts, Deck } from '../deck.js';
import type { Director } from '../director.js';
import { recordedMode } from '../recorded-mode.js';
import type { Plan } from '../stakes.js';
import { Checkpoints } from './checkpoints.js';
import { planFromRecording } from './recorded-plan.js';
import { replayScreen, rivalLabel, transport, transportStyles } from './transport.js';

const SPEEDS = [1, 2, 4, 0.5];
/** A scene's clock only goes forward. After this long, no spark or flight is left of the moment before a seek. */
const FADED_SECONDS = 10;

/** Without what it remembers of another moment. */
function rewound(director: Director): Director {
  director.sinceEnd = 0;
  director.advance(FADED_SECONDS);
  director.forgetScene();
  return director;
}

/** Watching a recorded run: its start, its slider, its speed and the way out. */
export class Replays {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  readonly #checkpoints = new WeakMap<RunState, Checkpoints>();

  constructor(parts: CabinetParts, deck: Deck) {
    this.#parts = parts;
    this.#deck = deck;
    parts.vocabulary.learn(replays);
    parts.presenter.view.replayViews = { transport, rivalLabel, screen: replayScreen };
    adoptStyles(parts.host, transportStyles);
  }

  /** The mode of the replay that Play would show or challenge, if there is one. */
  modeFor(givenSeed?: string | null): string | undefined {
    return recordedMode(this.#parts.host, givenSeed);
  }

  plan(givenSeed?: string | null): Plan | Promise<Plan> | undefined {
    return planFromRecording(this.#parts, givenSeed);
  }

  watch(recording: Recording, takeFocus: boolean, isForeign = false): void {
    const stepperFor = (run: Run): (() => void) => {
      const step = playback(run, recording);
      const checkpoints = this.#checkpoints.get(run.state) ?? new Checkpoints(run.state);
      this.#checkpoints.set(run.state, checkpoints);
      return () => {
        checkpoints.keepIfDue();
        step();
      };
    };
    this.#deck.begin(this.#runOf(recording), { kind: 'replay', recording, isForeign, stepperFor }, takeFocus);
  }

  /** From the start: the replay that is on, or else the player's own finished run. */
  watchAgain(): void {
    const { session, ending } = this.#deck;
    const player = session?.player;
    if (player?.kind === 'replay') this.watch(player.recording, true, player.isForeign);
    else if (ending) this.watch(decodeReplay(ending.replay, [this.#parts.cartridge.rules]), true);
  }

  /** Rules can't go backward, so an earlier tick is reached from a checkpoint, or else from the start. */
  seek(tick: number): void {
    const { host, cartridge, presenter } = this.#parts;
    let { session } = this.#deck;
    if (session?.player.kind !== 'replay' || !host.lifecycle.isIn('watching')) return;
    const { player, isUnderWay, speed, run } = session;
    const wanted = Math.max(0, Math.min(tick, player.recording.ticks));
    const checkpoint = this.#checkpoints.get(run.state)?.lastBy(wanted);
    if (wanted < run.state.tick || (checkpoint && checkpoint.tick > run.state.tick)) {
      const fresh = this.#runOf(player.recording);
      checkpoint?.restore();
      if (checkpoint) Object.assign(fresh, { state: run.state });
      const keepsScenes = checkpoint && !cartridge.onlyGoesForward;
      session = this.#deck.load(fresh, player, keepsScenes ? rewound(session.director) : undefined);
      session.speed = speed;
      session.paused = !isUnderWay;
    }
    if (!this.#deck.stageOrClear(session)) return;
    host.refresh();
    session.seek(wanted);
    presenter.display.draw();
  }

  nextSpeed(): void {
    const { session } = this.#deck;
    if (session) session.speed = SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length];
  }

  /** To the player's own ending, or else to the poster. */
  leave(): void {
    const { host, presenter } = this.#parts;
    const deck = this.#deck;
    if (!deck.ending) return host.element.reset();
    const { session } = deck.ending;
    deck.session = session;
    if (!deck.stageOrClear(session)) return;
    host.lifecycle.send(session.run.standing.won ? 'backToWin' : 'backToLoss');
    presenter.display.draw();
  }

  #runOf({ seed, options }: Recording): Run {
    return this.#parts.newRun(seed, options);
  }
}
