import { readValue } from '../../src/core/read-value.js';

const ADDRESS_TEXT = { default: null, maxLength: 2000 };
/** People lose the colon or a slash, and paste one scheme after another. */
const SCHEME = /^(?:(https?)(?::\/*|\/\/+))+/i;
const HOST = /^([\p{L}\p{M}\d_-]+(\.[\p{L}\p{M}\d_-]+)*\.?|\[[\da-f:]+\])(:\d+)?$/iu;
const LOOPBACK = /^(([\w-]+\.)*localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const IP_ADDRESS = /^([\d.]+|\[.*\])$/;

/** What follows the folder in the address of one of its files. */
const KNOWN_FILE = /\/(standalone\/)?[^/]+\.(js|html)$/i;
/** What follows a score server's own address in that of one of its routes. */
const KNOWN_ROUTE =
  /\/(?:(?:v1\/)?boards\/([^/]+)(?:\/scores)?|(?:play|watch)\/[^/]+|v1|healthz|[^/]+\.js)\/*$/i;

const cleaned = (typed: string): string =>
  String(readValue(ADDRESS_TEXT, '', typed) ?? '')
    .normalize('NFKC')
    .replace(/^<(.*)>$/, '$1');

const withClosingSlash = (path: string): string => path.replace(/\/*$/, '/');

export const isOnThisComputer = (address: string): boolean => LOOPBACK.test(new URL(address).hostname);

/** Without a scheme it is https, but for the hosts that hardly ever have a certificate. */
function urlFrom(text: string): URL | undefined {
  const scheme = SCHEME.exec(text)?.[1];
  const rest = text.replace(SCHEME, '').replace(/^\/\//, '');
  const [host] = rest.split(/[/?#]/);
  const isLoneWord = !scheme && !/[.:]|^localhost$/i.test(host);
  if (isLoneWord || !HOST.test(host) || !URL.canParse(`http://${rest}`)) return undefined;
  const { hostname } = new URL(`http://${rest}`);
  const usual = LOOPBACK.test(hostname) || IP_ADDRESS.test(hostname) ? 'http' : 'https';
  return new URL(`${scheme ?? usual}://${rest}`);
}

/** The address of a folder with a closing slash, or its path on the page's own site. Undefined if it is neither. */
export function readFolder(typed: string): string | undefined {
  const text = cleaned(typed);
  if (/^(\.{0,2}\/(?!\/)|[\w-]+\/$)/.test(text) && !/^localhost\//i.test(text))
    return withClosingSlash(text.replace(KNOWN_FILE, '').replace(/[\s"<>]/g, encodeURIComponent));
  const url = urlFrom(text);
  return url && url.origin + withClosingSlash(url.pathname.replace(KNOWN_FILE, ''));
}

/** A score server's address without a closing slash, and the board if the address was that of a board's page. */
export function readServer(typed: string): { server: string; board?: string } | undefined {
  const url = urlFrom(cleaned(typed));
  if (!url) return undefined;
  return {
    server: url.origin + url.pathname.replace(KNOWN_ROUTE, '').replace(/\/+$/, ''),
    board: KNOWN_ROUTE.exec(url.pathname)?.[1] ?? url.searchParams.get('board') ?? undefined,
  };
}

export const readBoardName = (typed: string): string => cleaned(typed).toLowerCase();
