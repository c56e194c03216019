import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { OwnArt } from '../contract/own-art.js';
import type { Say } from '../contract/words.js';
import type { Options } from '../core/options.js';
import type { Run } from '../core/run.js';
import type { Director } from './director.js';
import { Ending } from './ending.js';
import type { Preferences } from './preferences.js';
import type { Presenter } from './presenter.js';
import { Reporter } from './reporter.js';
import { type Player, Session } from './session.js';
import type { Vocabulary } from './words.js';

/** What the parts of one cabinet work with. */
export interface CabinetParts {
  host: Host;
  /** The one that the cartridge plays. */
  mode: string;
  cartridge: Cartridge;
  vocabulary: Vocabulary;
  say: Say;
  own: OwnArt;
  preferences: Preferences;
  presenter: Presenter;
  /** Code that loads later makes its runs with this, and so needs no copy of `Run`. */
  newRun(seed: string, options: Options): Run;
}

/** Holds the session that is on, and takes it from its first tick through its pauses to its end. */
export class Deck {
  session: Session | null = null;
  /** The last that was shown, for `snapshot()`. */
  lastRun: Run | null = null;
  /** A person's finished run. It is kept while they watch its replay, to come back to. */
  ending: Ending | null = null;
  readonly #parts: CabinetParts;
  #reporter: Reporter | null = null;
  #withdrawScore?: () => void;

  constructor(parts: CabinetParts) {
    this.#parts = parts;
  }

  get isDemo(): boolean {
    return this.session?.player.kind === 'demo';
  }

  load(run: Run, player: Player, director?: Director): Session {
    const { cartridge, say, presenter } = this.#parts;
    presenter.rewind();
    this.#reporter = null;
    this.session = new Session(cartridge, run, player, say, presenter.speaker, director);
    return this.session;
  }

  /** Gets a stage for a session. Where there can be none, it reports that, drops the session and returns false. */
  stageOrClear(session: Session): boolean {
    const isStaged = this.#stage(session);
    if (!isStaged) this.clear();
    return isStaged;
  }

  begin(run: Run, player: Player, takeFocus: boolean): void {
    const { host, cartridge, say, presenter } = this.#parts;
    const session = this.load(run, player);
    if (!this.stageOrClear(session)) return;
    if (player.kind === 'person')
      this.#reporter = new Reporter(host, cartridge, session, say, (text) => presenter.view.announce(text));
    this.#proceed(session, 'play', takeFocus);
  }

  pause(): void {
    const { host, say, presenter } = this.#parts;
    const { session } = this;
    if (!session?.isUnderWay) return;
    if (session.player.kind === 'person' && !host.lifecycle.isIn('playing')) return;
    // Nothing is left to play, so the ending comes at once.
    if (session.run.ended && !this.isDemo) return this.finish();
    session.paused = true;
    if (session.player.kind === 'person') host.lifecycle.send('pause');
    presenter.view.announce(say('paused'));
    presenter.display.draw();
  }

  /** Pauses for a reader who has looked away, and leaves the focus where they put it. */
  interrupt(): void {
    const { host, presenter } = this.#parts;
    presenter.view.withoutFocusing(() => {
      if (!this.isDemo) this.pause();
      host.refresh();
    });
  }

  resume(): void {
    const { session } = this;
    if (!session?.paused || session.finished) return;
    if (this.isDemo) session.unpause();
    else if (this.#stage(session)) this.#proceed(session, 'resume', true);
  }

  end(): void {
    const { host, presenter } = this.#parts;
    if (!this.session || !host.lifecycle.accepts('lose')) return;
    this.session.run.stop();
    this.finish();
    presenter.display.draw();
  }

  settle(): void {
    if (this.#reporter && this.session?.run.ended) this.finish();
  }

  /** Plays and draws one frame. */
  advance(seconds: number): void {
    const { host, presenter } = this.#parts;
    const { session } = this;
    // A listener may have paused this run, or begun another.
    session?.advance(seconds, () => {
      host.events.hold(() => this.#reporter?.ticked());
      return this.session === session && presenter.isRunning;
    });
    if (this.session !== session) return;
    presenter.view.follow();
    presenter.display.draw();
  }

  finish(): void {
    const { preferences, presenter } = this.#parts;
    const { session } = this;
    if (!session) return;
    session.finished = true;
    const reporter = this.#reporter;
    if (!reporter) return;
    this.#reporter = null;
    this.lodgeScore(false);
    const ending = new Ending(preferences, session);
    this.ending = ending;
    reporter.ended(ending.topTen.best);
    presenter.view.endings.receive(ending);
  }

  /** Restart gives a run no ending, but its score is the player's all the same. */
  keepRestartedScore(): void {
    const { preferences } = this.#parts;
    const { session } = this;
    if (!session?.isRestarted || !this.#reporter) return;
    session.isRestarted = false;
    const { run, stakes, isAssisted } = session;
    run.stop();
    preferences.topTen(run.options, isAssisted).add(run, preferences.lastName);
    const { replay, score } = run.result();
    const { pass, ranking } = stakes;
    if (pass && !isAssisted)
      void ranking?.withRuns((runs) => runs.keep(pass, { replay, score, ...run.standing }));
  }

  /** A page that is hidden may be closed with no further word, so a run's score is in the top ten until it is back. */
  lodgeScore(isPageHidden: boolean): void {
    const { preferences } = this.#parts;
    const { session } = this;
    this.#withdrawScore?.();
    this.#withdrawScore = undefined;
    if (!isPageHidden || !session || !this.#reporter) return;
    this.#withdrawScore = preferences
      .topTen(session.run.options, session.isAssisted)
      .lodge(session.run, preferences.lastName);
  }

  /** Stops the session with no ending. Its last picture stays. */
  abandon(): void {
    this.#reporter = null;
    this.finish();
  }

  leaveEnding(): void {
    void this.ending?.session.stakes.ranking?.withRuns((runs) => runs.leaveEnding());
    this.ending = null;
  }

  clear(): void {
    const { host, presenter } = this.#parts;
    this.leaveEnding();
    this.session = this.#reporter = null;
    presenter.display.clear();
    presenter.view.pages.close();
    presenter.visibility.release();
    // The poster has no button to leave it by.
    if (host.element.matches(':fullscreen')) host.element.ownerDocument.exitFullscreen().catch(() => {});
  }

  #stage(session: Session): boolean {
    const { host, say, presenter } = this.#parts;
    const isStaged = presenter.display.show(session);
    if (isStaged) this.lastRun = session.run;
    else host.fail('webgl', say('noWebGl'));
    return isStaged;
  }

  #proceed(session: Session, event: 'play' | 'resume', takeFocus: boolean): void {
    const { host, presenter } = this.#parts;
    const focuses = takeFocus || host.hasFocus();
    session.unpause();
    presenter.controls.releaseAll();
    if (focuses) {
      presenter.view.focusField();
      presenter.visibility.bringIntoView();
    }
    host.lifecycle.send(session.player.kind === 'person' ? event : 'watch');
    // A replay may follow a demo, in the same state.
    host.updatePoster();
    if (event === 'play') this.#reporter?.began();
    // Or someone who reads through the page would still find "Paused".
    else presenter.view.announce('');
    host.refresh();
    presenter.display.redraw();
    if (!host.hasFocus() || host.element.ownerDocument.hidden) this.interrupt();
  }
}
