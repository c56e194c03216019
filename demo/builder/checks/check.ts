/** So that no request goes to an address that is half typed. */
const TYPING_PAUSE_MS = 500;
const PATIENCE_MS = 15_000;

/** What a check found, in words for the person who typed the address. */
export interface Finding {
  /** Why it won't work. */
  fault?: string;
  /** What they should know although it works. */
  notes?: string[];
}

/** Keeps the answer to the latest question, and drops any that comes for an earlier one. */
export class Check<Answer> {
  isPending = false;
  readonly #onAnswer: () => void;
  #question?: string;
  #answer?: Answer;
  #timer?: number;

  constructor(onAnswer: () => void) {
    this.#onAnswer = onAnswer;
  }

  /** Asks unless the question is the same as before. While `isPending`, the answer is that of the question before. */
  answerTo(question: string, ask: (signal: AbortSignal) => Promise<Answer>): Answer | undefined {
    if (question === this.#question) return this.#answer;
    this.#question = question;
    this.isPending = true;
    clearTimeout(this.#timer);
    const timer = (this.#timer = setTimeout(async () => {
      const answer = await ask(AbortSignal.timeout(PATIENCE_MS));
      if (timer !== this.#timer) return;
      this.#answer = answer;
      this.isPending = false;
      this.#onAnswer();
    }, TYPING_PAUSE_MS));
    return this.#answer;
  }

  /** The next question is asked even if it is the same. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#question = this.#answer = this.#timer = undefined;
    this.isPending = false;
  }
}
