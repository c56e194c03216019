import assert from 'node:assert/strict';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const unescaped = (markup) => markup.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** What a reader sees of a page, without its style and script. */
export const wordsOf = (markup) =>
  unescaped(markup.replace(/<(style|script)>[^]*?<\/\1>/g, '').replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');

/** One browser's requests to the admin page of the server at `url`. Addresses are relative to /admin/. */
export function adminClient(url) {
  const cookies = new Map();

  async function call(method, address, { body, headers } = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(new URL(address, `${client.url}/admin/`), {
      ...{ method, body, redirect: 'manual' },
      headers: { accept: 'text/html', cookie, ...headers },
    });
    for (const [, name, value] of response.headers.getSetCookie().map((line) => /(.*?)=([^;]*)/.exec(line)))
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    const text = await response.text();
    return {
      ...{ status: response.status, headers: response.headers, text },
      get words() {
        return wordsOf(text);
      },
    };
  }

  const client = {
    url,
    cookies,
    call,
    get: (address, headers) => call('GET', address, { headers }),
    /** Sends a form, with the session's token unless `fields` has another. */
    post: (address, fields, headers) =>
      call('POST', address, { body: new URLSearchParams({ token: client.token, ...fields }), headers }),
    /** Sends a form as the page at `from` would, and gives the page that the browser then shows. */
    async submit(action, fields, from = './') {
      const answer = await client.post(`${action}?${new URLSearchParams({ from })}`, fields);
      return answer.status === 303 ? client.get(answer.headers.get('location')) : answer;
    },
    /** Presses Undo in the notice on a page. */
    undo({ text }) {
      const [, action, inputs] = /role="status"[^]*?action="([a-z-]+)([^]*?)aria-label="Undo"/.exec(text);
      const fields = [...inputs.matchAll(/name="(\w+)" value="([^"]*)"/g)];
      return client.submit(
        action,
        Object.fromEntries(fields.map(([, name, value]) => [name, unescaped(value)])),
      );
    },
    async signIn(link) {
      assert.equal((await call('POST', `sign-in${new URL(link).search}`)).status, 303);
      client.token = /name="token" value="(\w+)"/.exec((await client.get('./')).text)[1];
      return client;
    },
  };
  return client;
}

/** Adds an admin to the database of the server at `url`, or finds them there, and signs them in. */
export async function signedIn({ url, desk }, name = 'Olive', role = 'owner') {
  const { addAdmin, adminNamed, inviteAgain } = await import('../../src/server/manage/admins.js');
  const root = `${url}/`;
  const isKnown = await adminNamed(desk.db, name);
  const { link } = await (isKnown ? inviteAgain(desk, name, root) : addAdmin(desk, name, role, root));
  return adminClient(url).signIn(link);
}

/**
 * The address of every page, relative to /admin/, in each form that makes other queries. `run` is a finished run on
 * `board`, which also serves as the start of later pages, and `name` is the start of some players' names.
 */
export function adminPages({ board, run, name = 'a' }) {
  const ofRuns = ['all', 'week', 'day', 'latest'].map((order) => `runs?board=${board}&order=${order}`);
  const searches = [name, run, 'no such name'].map((text) => `players?${new URLSearchParams({ q: text })}`);
  // An id of the year 2109, so that all rows come after it.
  const lateId = '04';
  return [
    './',
    'new-board',
    ...['board', 'prizes', 'share', 'settings'].map((page) => `${page}?board=${board}`),
    `prizes?board=${board}&after=50`,
    ...ofRuns.flatMap((address) => [address, `${address}&after=${run}`]),
    `run?run=${run}`,
    `player?who=${run}`,
    `player?who=${run}&after=${run}`,
    ...['players', ...searches, 'bans', 'names', 'word-filter', 'admins'],
    ...['webhooks', 'log'].flatMap((page) => [page, `${page}?after=${lateId}`]),
  ];
}
