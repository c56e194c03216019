import { runOf } from '../core/playback.js';
import { decodeReplay, type Recording } from '../core/replay.js';
import type { CabinetParts, Deck } from './deck.js';

const SPEEDS = [1, 2, 4, 0.5];

/** Watching a recorded run: its start, its slider, its speed and the way out. */
export class Replays {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;

  constructor(parts: CabinetParts, deck: Deck) {
    this.#parts = parts;
    this.#deck = deck;
  }

  watch(recording: Recording, takeFocus: boolean, isForeign = false): void {
    this.#deck.begin(runOf(recording), { kind: 'replay', recording, isForeign }, takeFocus);
  }

  /** From the start: the replay that is on, or else the player's own finished run. */
  watchAgain(): void {
    const { session, ended } = this.#deck;
    const player = session?.player;
    if (player?.kind === 'replay') this.watch(player.recording, true, player.isForeign);
    else if (ended) this.watch(decodeReplay(ended.ending.replay, [this.#parts.cartridge.rules]), true);
  }

  /** A run can't go backward, so an earlier tick is reached from the start. */
  seek(tick: number): void {
    const { host, presenter } = this.#parts;
    let { session } = this.#deck;
    if (session?.player.kind !== 'replay' || !host.lifecycle.isIn('watching')) return;
    const { player, isUnderWay, speed, run } = session;
    const wanted = Math.max(0, Math.min(tick, player.recording.ticks));
    if (wanted < run.state.tick) {
      session = this.#deck.load(runOf(player.recording), player);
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
    if (!deck.ended) return host.element.reset();
    const { session, ending } = deck.ended;
    deck.session = session;
    if (!deck.stageOrClear(session)) return;
    host.lifecycle.send(ending.won ? 'backToWin' : 'backToLoss');
    presenter.display.draw();
  }
}
