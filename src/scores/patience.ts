/** How long Play waits for each answer of the score server, where the run can begin without it. */
const PATIENCE_MS = 2000;

/** Gives undefined if `coming` takes too long. It isn't called off. */
export function briefly<Value>(coming: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    void coming.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
