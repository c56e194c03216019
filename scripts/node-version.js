// Uses nothing but Node, since it runs before anything is installed.

/** Reads a range made of `^20.19.0` and `>=24`, with `||` between them. */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor = 0] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : part.includes('>=') && major > leastMajor;
  });
}
