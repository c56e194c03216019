import { readFileSync } from 'node:fs';
import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { FRAME_PERMISSIONS } from '../../core/frame-permissions.js';
import type { Games } from '../games/games.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { findBoard } from '../store/boards.js';
import type { AppSettings } from './settings.js';

const FRAME = { width: 720, height: 520 };

function playableGame(games: Games, tag: string): string {
  if (games.scriptOf(tag)) return tag;
  if (games.find(tag))
    throw new Refusal('not-found', `The server ranks <${tag}>, but has no script to show it with.`);
  throw new Refusal('not-found', `There is no such game. The games are ${games.tags.join(', ')}.`);
}

/** Where the public finds this server. */
export function rootOf(c: Context, { publicUrl, proxies }: AppSettings): string {
  const root = new URL('/', c.req.url);
  if (proxies && c.req.header('X-Forwarded-Proto')?.startsWith('https')) root.protocol = 'https';
  return publicUrl ?? root.href;
}

function frameSize(c: Context): typeof FRAME {
  const most = (name: string): number =>
    Number(c.req.query(name)) >= 1 ? Math.floor(Number(c.req.query(name))) : Infinity;
  return {
    width: Math.min(FRAME.width, most('maxwidth')),
    height: Math.min(FRAME.height, most('maxheight')),
  };
}

/** The title of the board that a game's query names. The game is worth playing without it, even while the database is away. */
async function boardTitle({ db }: Services, tag: string, search: string): Promise<string | undefined> {
  const name = new URLSearchParams(search).get('board');
  const board = name ? await findBoard(db, name).catch(() => undefined) : undefined;
  return board?.game === tag ? (board.title ?? undefined) : undefined;
}

/** For hosts that allow no script: a game as a page, and oEmbed to turn its address into an iframe. */
export function playRoutes(services: Services, settings: AppSettings): Hono {
  const embedPage = readFileSync(new URL('embed.html', settings.dist), 'utf8');
  return new Hono()
    .get('/play/:tag', async (c) => {
      const tag = playableGame(services.games, c.req.param('tag'));
      const root = rootOf(c, settings);
      const { search } = new URL(c.req.url);
      const title = await boardTitle(services, tag, search);
      const address = `${root}play/${tag}${search}`;
      const discovery = `${root}oembed?${new URLSearchParams({ url: address, format: 'json' })}`;
      const head = String(
        await html`<title>${title ?? services.games.titleOf(tag)}</title
          ><link rel="alternate" type="application/json+oembed" href="${discovery}" />`,
      );
      return c.html(
        embedPage
          .replace('<body>', `<body data-game="${tag}" data-server=".."${title ? ' data-titled' : ''}>`)
          .replace('arcade.js', services.games.scriptOf(tag) ?? '')
          .replaceAll('src="', 'src="../')
          .replace(/<title>.*<\/title>/, () => head),
      );
    })
    .get('/oembed', async (c) => {
      const { url = '', format = 'json' } = c.req.query();
      if (format !== 'json') throw new Refusal('unsupported-format', 'The only format is json.');
      if (!URL.canParse(url))
        throw new Refusal('bad-request', 'url: must be the address of a game on this server.');
      const games = new URL('play/', rootOf(c, settings));
      const { host, pathname, search } = new URL(url);
      if (host !== games.host || !pathname.startsWith(games.pathname))
        throw new Refusal('not-found', `The url must begin with ${games.href}.`);
      const tag = playableGame(services.games, pathname.slice(games.pathname.length));
      const { width, height } = frameSize(c);
      const title = (await boardTitle(services, tag, search)) ?? services.games.titleOf(tag);
      const frame = await html`<iframe
        src="${games.href + tag + search}"
        title="${title}"
        width="${width}"
        height="${height}"
        allow="${FRAME_PERMISSIONS}"
        referrerpolicy="no-referrer-when-downgrade"
        loading="lazy"
        style="display: block; border: 0; max-width: 100%"
      ></iframe>`;
      c.header('Access-Control-Allow-Origin', '*');
      return c.json({
        version: '1.0',
        type: 'rich',
        provider_name: 'arcade-elements',
        title,
        width,
        height,
        html: String(frame),
      });
    });
}
