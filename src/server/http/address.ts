import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import ipaddr from 'ipaddr.js';

declare module 'hono' {
  interface ContextVariableMap {
    /** Who is calling, as far as limits and fairness go. */
    address: string;
  }
}

/** The address that the outermost trusted proxy saw. What stands before it in the header, the client wrote. */
function addressOf(c: Context, proxies: number): string {
  const forwarded = c.req.header('X-Forwarded-For')?.split(',') ?? [];
  const hops = [
    ...forwarded,
    (c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? '',
  ];
  const text = hops[Math.max(0, hops.length - 1 - proxies)]
    .trim()
    .slice(0, 100)
    .replace(/^\[(.*)\].*|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  // One household has a whole /64.
  return address.toByteArray().slice(0, 8).join('.');
}

export const noteAddress =
  (proxies: number): MiddlewareHandler =>
  (c, next) => {
    c.set('address', addressOf(c, proxies));
    return next();
  };
