import type { OwnWindow } from '../../dom/window-of.js';

const SHARED = ['Object', 'Array', 'String', 'Number', 'Function', 'Element'] as const;
/** Lit's, and the numbers that a window gives its frames. */
const EXPECTED = /^(lit[A-Z]|reactiveElement|\d+$)/;

function undo({
  type,
  target,
  attributeName,
  oldValue,
  addedNodes,
  removedNodes,
  nextSibling,
}: MutationRecord): void {
  if (type === 'characterData') target.nodeValue = oldValue;
  // Set even where it is then removed, or Chromium would leave an empty `style` behind.
  if (attributeName) (target as Element).setAttribute(attributeName, oldValue ?? '');
  if (attributeName && oldValue === null) (target as Element).removeAttribute(attributeName);
  for (const node of addedNodes) node.parentNode?.removeChild(node);
  for (const node of removedNodes)
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

function describe({ target, attributeName, addedNodes: [added] }: MutationRecord): string {
  const nameOf = (node: Node): string => `<${node.nodeName.toLowerCase()}>`;
  if (attributeName) return `sets the ${attributeName} of the page’s ${nameOf(target)}`;
  return added?.nodeType === Node.ELEMENT_NODE
    ? `adds a ${nameOf(added)} to the page`
    : `changes what the page’s ${nameOf(target)} holds`;
}

/** Finds what code has left in a window and its document, and takes it away again. */
export class Footprint {
  readonly #owners: [prefix: string, owner: object][];
  readonly #observer = new MutationObserver((records) => this.#changes.push(...records));
  readonly #changes: MutationRecord[] = [];

  constructor(realm: OwnWindow) {
    this.#owners = [
      ['window', realm],
      ['Math', realm.Math],
      ...SHARED.map((name): [string, object] => [`${name}.prototype`, realm[name].prototype]),
    ];
    this.#observer.observe(realm.document, {
      subtree: true,
      childList: true,
      attributeOldValue: true,
      characterDataOldValue: true,
    });
  }

  /** The changes to the document so far are not the game's. */
  forgetChanges(): void {
    this.#observer.takeRecords();
    this.#changes.length = 0;
  }

  /** Says what the first of the changes since was. */
  undoChanges(): string | undefined {
    const changes = [...this.#changes, ...this.#observer.takeRecords()];
    if (!changes.length) return undefined;
    const first = describe(changes[0]);
    changes.reverse().forEach(undo);
    this.forgetChanges();
    return first;
  }

  /** Returns a function that deletes the globals that have been added since, and gives their names. */
  noteGlobals(): () => string[] {
    const before = this.#owners.map(([, owner]) => new Set(Object.getOwnPropertyNames(owner)));
    return () =>
      this.#owners.flatMap(([prefix, owner], at) => {
        const added = Object.getOwnPropertyNames(owner).filter(
          (name) => !before[at].has(name) && !EXPECTED.test(name),
        );
        for (const name of added) Reflect.deleteProperty(owner, name);
        return added.map((name) => `${prefix}.${name}`);
      });
  }

  dispose(): void {
    this.#observer.disconnect();
  }
}
