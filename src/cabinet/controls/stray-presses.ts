/** A press is stray until its player has let this long go by, since the screen came or since their last such press. */
const QUIET_MS = 700;
/** As long as a finale, through which a player may press on in vain. */
const MEMORY_MS = 3000;
/** How far apart two presses may be, and still be meant for one place. */
const REACH_PX: Record<string, number | undefined> = { touch: 56, pen: 24, mouse: 24 };

export interface Press {
  /** A key's code, a gamepad's control, or a kind of pointer. */
  source: string;
  at: number;
  x?: number;
  y?: number;
  isGameControl?: boolean;
}

function isAlike(first: Press, second: Press): boolean {
  const distance = Math.hypot((first.x ?? 0) - (second.x ?? 0), (first.y ?? 0) - (second.y ?? 0));
  return first.source === second.source && distance <= (REACH_PX[first.source] ?? 0);
}

/**
 * Tells a press that was meant for the screen before from one that is meant for this. It goes by what is pressed as
 * well as when, so that a player who reaches for something else is never kept waiting.
 */
export class StrayPresses {
  lastWasStray = false;
  #recent: Press[] = [];
  #carried: Press[] = [];
  #isSudden = false;
  /** The player was still pressing as the screen came. */
  #wasPlayingOn = false;
  #quietFrom = 0;

  /** Play has given way to a screen. If it `isSudden`, the player may be pressing any control, anywhere. */
  afterPlay(now: number, isSudden: boolean): void {
    this.#carry(
      this.#recent.filter(({ at }) => now - at < (isSudden ? MEMORY_MS : QUIET_MS)),
      now,
    );
    this.#isSudden = isSudden;
    this.#wasPlayingOn = this.#carried.some(({ at }) => now - at < QUIET_MS);
  }

  /** One screen's button has led to another screen, which a second press of it mustn't dismiss. */
  afterChoice(now: number): void {
    this.#carry(this.#recent.slice(-1), now);
  }

  forget(): void {
    this.#carry([], 0);
  }

  /** Hears of a press, and says whether to ignore it. */
  isStray(press: Press): boolean {
    return (this.lastWasStray = this.#judge(press));
  }

  #judge(press: Press): boolean {
    const { source, at } = press;
    if (at - this.#quietFrom < QUIET_MS) {
      const isRepeat = this.#carried.some((earlier) => isAlike(earlier, press));
      const couldBePlay =
        this.#isSudden && (press.isGameControl || this.#carried.some((earlier) => earlier.source === source));
      // Someone who had stopped playing, and only tried a button too soon, mustn't be kept out by trying again.
      if (isRepeat || (couldBePlay && this.#wasPlayingOn)) this.#quietFrom = at;
      if (isRepeat || couldBePlay) return true;
    }
    this.#recent = [...this.#recent.filter((earlier) => at - earlier.at < MEMORY_MS), press];
    return false;
  }

  #carry(presses: Press[], now: number): void {
    this.#carried = presses;
    this.#recent = [];
    this.#isSudden = false;
    this.#quietFrom = now;
  }
}
