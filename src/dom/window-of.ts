export type OwnWindow = Window & typeof globalThis;

/** The window that shows a node. It isn't the script's own if a portal or an editor has put the node in a frame. */
export const windowOf = (node: Element): OwnWindow => node.ownerDocument.defaultView ?? window;
