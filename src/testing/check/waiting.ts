/** Long enough for the busiest machine. It only keeps a file that never comes from hanging the check. */
const PATIENCE_MS = 30_000;

export class LoadTimeout extends Error {}

/** Lets the page do its other work. A background tab would hold a timer back for a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Rejects if `coming` takes too long. `what` begins the error's sentence. */
export function inTime<Result>(what: string, coming: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new LoadTimeout(`${what} did not load in ${PATIENCE_MS / 1000} s.`)),
      PATIENCE_MS,
    );
    void coming.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
