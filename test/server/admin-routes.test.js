import assert from 'node:assert/strict';
import { it } from 'node:test';
import { adminRoutes } from '../../src/server/admin/routes.js';
import { adminClient, adminPages } from '../support/admin.js';
import { allThatIsStored, busyContestOn, FORMULA, MARKUP } from '../support/busy-contest.js';
import { describeOnBoth } from '../support/databases.js';
import { GAME } from '../support/score-server.js';

/** From the router itself, so that no new route escapes. Those that lead to signing in have tests of their own. */
const ROUTES = adminRoutes({}, {})
  .routes.filter(({ path }) => !['/admin/*', '/admin', '/admin/sign-in'].includes(path))
  .map(({ method, path }) => ({ method, name: path.slice('/admin/'.length) }));
const namesOf = (wanted) => ROUTES.filter(({ method }) => method === wanted).map(({ name }) => name);

const FOR_MODERATORS = [
  ...['', 'board', 'runs', 'run', 'names', 'players', 'player', 'bans'],
  ...['judge-name', 'hide-run', 'rename-player', 'ban-player', 'sign-out'],
];

/** How a browser marks what another site asks for: over https, from a neighbouring host, and over plain http. */
const FROM_ELSEWHERE = [
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
  { origin: 'http://elsewhere.test' },
  { origin: 'null' },
];

/** For each action, a form that changes something when an owner sends them in this order. */
const formsFor = ({ board, webhook, leader, waiting }) => ({
  'retry-webhook': { webhook: webhook.id },
  'remove-webhook': { webhook: webhook.id },
  'add-board': { name: 'another', game: GAME },
  'add-webhook': { url: webhook.url, board: 'another', 'prize.won': 'on' },
  'edit-board': { board, title: 'Retitled', 'signed-in': 'on' },
  'move-closing': { board, closes: '2027-02-01T12:00' },
  'close-board': { board },
  'load-codes': { board, pasted: 'BUN-3' },
  'edit-prize': { board, score: '20' },
  'remove-prize': { board },
  'export-scores': { board },
  'judge-name': { run: waiting.id, verdict: 'approved' },
  'block-word': { word: 'mould' },
  'unblock-word': { word: 'mould' },
  'allow-name': { word: 'Dick' },
  'disallow-name': { word: 'Dick' },
  'hide-run': { run: leader.id },
  'rename-player': { who: leader.id, name: 'Someone' },
  'ban-player': { who: leader.id },
  'export-player': { who: leader.id },
  'erase-player': { who: leader.id, sure: 'on' },
  'add-admin': { name: 'Pat', role: 'moderator' },
  'invite-again': { name: 'Pat' },
  'change-role': { name: 'Pat', role: 'owner' },
  'remove-admin': { name: 'Pat' },
  'sign-out': {},
});

describeOnBoth('every route of the admin page', (engine) => {
  const contest = busyContestOn(engine);
  const pages = () => adminPages({ board: contest.board, run: contest.leader.id });
  const nameIn = (address) => /^[a-z-]*/.exec(address)[0];

  /** Asks for each route as an owner's browser would, but for what `client`, `headers` and `fields` change. */
  async function expectRefused(routes, status, client, { headers, fields } = {}) {
    const stored = await allThatIsStored(contest.db);
    for (const { method, name } of routes) {
      const address = pages().find((each) => nameIn(each) === name);
      const answer = await (method === 'GET'
        ? client.get(address, headers)
        : client.post(name, { ...formsFor(contest)[name], ...fields }, headers));
      assert.equal(answer.status, status, `${method} ${name} ${JSON.stringify(headers)}`);
      assert.doesNotMatch(answer.words, /Cup|Ada|BUN|customer|Olive/, name);
    }
    assert.equal(await allThatIsStored(contest.db), stored);
  }

  it('is known to these tests', () => {
    assert.deepEqual(new Set(pages().map(nameIn)), new Set(namesOf('GET')));
    assert.deepEqual(Object.keys(formsFor(contest)).sort(), namesOf('POST').sort());
    assert.equal(namesOf('GET').length + namesOf('POST').length, ROUTES.length);
  });

  it('refuses a stranger, and a cookie that is made up or copied from the database', async () => {
    const stranger = Object.assign(adminClient(contest.url), { token: contest.owner.token });
    await expectRefused(ROUTES, 401, stranger);
    const { digest } = await contest.db.selectFrom('admin_keys').select('digest').executeTakeFirst();
    for (const cookie of ['0'.repeat(64), digest]) {
      stranger.cookies.set('arcade-admin', cookie);
      await expectRefused(ROUTES, 401, stranger);
    }
  });

  it('refuses a moderator beyond their role', async () => {
    const owners = ROUTES.filter(({ name }) => !FOR_MODERATORS.includes(name));
    await expectRefused(owners, 403, contest.moderator);
  });

  it('refuses another site, even with an owner’s cookie and form', async () => {
    for (const headers of FROM_ELSEWHERE) await expectRefused(ROUTES, 403, contest.owner, { headers });
  });

  it('refuses a script of the site that it shares an origin with', async () => {
    const headers = { 'sec-fetch-site': 'same-origin', 'sec-fetch-mode': 'cors', 'sec-fetch-dest': 'empty' };
    await expectRefused(ROUTES, 403, contest.owner, { headers });
  });

  it('refuses a form without its own session’s token', async () => {
    const actions = ROUTES.filter(({ method }) => method === 'POST');
    for (const token of ['', contest.moderator.token])
      await expectRefused(actions, 403, contest.owner, { fields: { token } });
  });

  it('shows an owner what people typed as text, and changes nothing by being read', async () => {
    const stored = await allThatIsStored(contest.db);
    let seen = '';
    for (const address of [...pages(), `players?q=${encodeURIComponent(MARKUP)}`]) {
      const { status, text, words, headers } = await contest.owner.get(address);
      assert.deepEqual([status, headers.get('cache-control')], [200, 'no-store'], address);
      assert.match(headers.get('content-security-policy'), /default-src 'none'.*frame-ancestors 'none'/);
      assert.doesNotMatch(text, /<x-y|whsec_|\/password/, address);
      assert.doesNotMatch(words, /undefined|NaN|\bnull\b|\bfalse\b|\[object/, address);
      seen += words;
    }
    for (const start of ['Cup ', 'Ada', 'customer-1', 'BUN-1', 'Marc', 'stale', 'Fresh'])
      assert.ok(seen.includes(start + MARKUP), start);
    assert.equal(await allThatIsStored(contest.db), stored);
  });

  it('exports a formula as text', async () => {
    const { text } = await contest.owner.post('export-scores', { board: contest.board });
    assert.ok(text.includes(`2,'${FORMULA},10,`), text);
  });

  it('shows a moderator no id or code, and finds nobody by one', async () => {
    const { moderator, waiting } = contest;
    for (const address of pages().filter((each) => FOR_MODERATORS.includes(nameIn(each)))) {
      const { status, text } = await moderator.get(address);
      assert.equal(status, 200, address);
      assert.doesNotMatch(text, new RegExp(`customer-|BUN-|codes|${contest.leader.claim}`), address);
      for (const [, name] of text.matchAll(/(?:href|action)="([a-z-]+)["?]/g))
        assert.ok(FOR_MODERATORS.includes(name), `${address} leads to ${name}`);
    }
    for (const who of ['customer-2', 'BUN-2', waiting.claim]) {
      assert.ok((await contest.owner.get(`players?q=${who}`)).words.includes(FORMULA), who);
      assert.ok(!(await moderator.get(`players?q=${who}`)).words.includes(FORMULA), who);
      assert.equal((await moderator.get(`player?who=${who}`)).status, 400);
      assert.equal((await moderator.post('ban-player', { who })).status, 400);
    }
  });

  it('names what is wrong with an address, and never fails on one', async () => {
    for (const address of pages().filter((each) => each.includes('?')))
      for (const junk of ['', '%00', '%ff', 'x'.repeat(5000), '__proto__', '9'.repeat(15)]) {
        const { status } = await contest.owner.get(address.replace(/=[^=]*$/, `=${junk}`));
        assert.ok(status < 500, `${address} ${junk}`);
      }
    assert.match((await contest.owner.get('board?board=typo')).words, /no board "typo"/);
  });

  it('does what each of those forms asks when an owner sends it, and logs it', async () => {
    const logged = () =>
      contest.db.selectFrom('audit_log').select('id').where('actor', '=', 'Olive').execute();
    for (const [name, fields] of Object.entries(formsFor(contest))) {
      const earlier = (await logged()).length;
      const { status, words } = await contest.owner.post(name, fields, { origin: contest.url });
      assert.equal(status, name.startsWith('export') ? 200 : 303, `${name}: ${words}`);
      assert.equal((await logged()).length - earlier, name === 'sign-out' ? 0 : 1, name);
    }
  });
});
