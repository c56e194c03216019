import assert from 'node:assert/strict';
import { it } from 'node:test';
import { addAdmin, inviteAgain, listAdmins, removeAdmin } from '../../src/server/manage/admins.js';
import { adminClient, signedIn } from '../support/admin.js';
import { allThatIsStored } from '../support/busy-contest.js';
import { describeOnBoth } from '../support/databases.js';
import { command, runServer } from '../support/score-server.js';

const DAY_MS = 86_400_000;
const addressIn = (link) => `sign-in${new URL(link).search}`;

describeOnBoth('admins', (engine) => {
  async function serverOn(test, database = engine.newDatabase(), settings) {
    const server = await runServer(database, settings);
    test.after(() => server.stop());
    const invite = async (name) => (await addAdmin(server.desk, name, 'owner', `${server.url}/`)).link;
    return { ...server, database, invite };
  }

  it('are added, listed and removed by commands, and without one there is no admin page', async (test) => {
    const startsAt = new Date().toISOString();
    const server = await serverOn(test, undefined, { startsAt, publicUrl: 'https://shop.test/scores/' });
    const run = (...args) => command(server.database, 'admin', ...args);
    async function expectNoPage() {
      for (const method of ['GET', 'POST'])
        for (const path of ['/admin', '/admin/', '/admin/sign-in', '/admin/names']) {
          const [answer, other] = [await server.call(method, path), await server.call(method, '/nothing')];
          assert.deepEqual([answer.status, answer.text], [404, other.text], `${method} ${path}`);
        }
    }
    await expectNoPage();
    assert.match(run('add', 'Marc', '--role', 'boss').stderr, /no role "boss"/);
    const link = run('add', 'Marc', '--role', 'moderator').stdout.trim().split('\n').at(-1);
    assert.match(link, /^https:\/\/shop\.test\/scores\/admin\/sign-in\?key=\w{64}$/);
    const marc = await adminClient(server.url).signIn(link);
    assert.deepEqual([(await marc.get('names')).status, (await marc.get('log')).status], [200, 403]);

    const second = run('add', 'marc').stdout;
    assert.match(second, /signs Marc in as a moderator/);
    assert.match(run('list').stdout, /^ROLE.*\nmoderator .* Marc\n$/);
    assert.match(run('remove', 'Marc').stdout, /Removed Marc/);
    await expectNoPage();
    await server.invite('Marc');
    assert.equal((await marc.get('names')).status, 401);
    assert.equal((await marc.call('POST', addressIn(second.trim().split('\n').at(-1)))).status, 401);
  });

  it('have links that a preview doesn’t use up, and that work once among racing servers', async (test) => {
    const first = await serverOn(test);
    const second = await serverOn(test, first.database);
    const address = addressIn(await first.invite('Olive'));
    for (const method of ['GET', 'HEAD', 'GET']) {
      const preview = adminClient(first.url);
      const { status } = await preview.call(method, address, { headers: { 'sec-fetch-site': 'cross-site' } });
      assert.deepEqual([status, preview.cookies.size], [200, 0]);
    }
    const headers = { origin: 'http://elsewhere.test' };
    assert.equal((await adminClient(first.url).call('POST', address, { headers })).status, 403);

    // Two connections to one SQLite file would wait for each other within this one process.
    const other = first.database.startsWith('postgres') ? second : first;
    const browsers = [first, other, first, other, first, other].map(({ url }) => adminClient(url));
    const answers = await Promise.all(browsers.map((browser) => browser.call('POST', address)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [303, 401, 401, 401, 401, 401]);
    assert.match((await adminClient(first.url).get(address)).words, /no longer works/);
    const winner = browsers.find(({ cookies }) => cookies.size);
    assert.equal((await winner.get(address)).headers.get('location'), './');
    for (const { url } of [first, second])
      assert.equal((await Object.assign(winner, { url }).get('log')).status, 200);
    await first.invite('Pat');
    await removeAdmin(first.desk, 'Olive');
    assert.equal((await winner.get('log')).status, 401);
  });

  it('get a cookie for no script or other site, whose secret is stored no more than a link’s', async (test) => {
    for (const publicUrl of [undefined, 'https://shop.test/scores/']) {
      const server = await serverOn(test, undefined, { publicUrl });
      const link = await server.invite('Olive');
      const key = new URL(link).searchParams.get('key');
      assert.ok(!(await allThatIsStored(server.db)).includes(key));
      const browser = adminClient(server.url);
      browser.cookies.set('arcade-admin', key);
      assert.equal((await browser.get('./')).status, 401);
      const { headers } = await browser.call('POST', addressIn(link));
      const flags = headers.get('set-cookie').split('; ').slice(1).sort();
      assert.deepEqual(flags, [
        'HttpOnly',
        'Max-Age=2592000',
        'SameSite=Strict',
        ...(publicUrl ? ['Secure'] : []),
      ]);
      const session = browser.cookies.get('arcade-admin');
      assert.ok(!(await allThatIsStored(server.db)).includes(session));
      assert.equal((await adminClient(server.url).call('POST', `sign-in?key=${session}`)).status, 401);
    }
  });

  it('lose a link after a day or to a newer one, and a session after 30 days or by signing out', async (test) => {
    const server = await serverOn(test);
    const opens = async (link) => (await adminClient(server.url).get(addressIn(link))).status === 200;
    const older = await server.invite('Olive');
    const { link } = await inviteAgain(server.desk, 'Olive', `${server.url}/`);
    server.clock.now += DAY_MS - 1;
    assert.deepEqual([await opens(older), await opens(link)], [false, true]);
    server.clock.now += 1;
    assert.equal(await opens(link), false);

    const [phone, laptop] = [await signedIn(server), await signedIn(server)];
    const session = laptop.cookies.get('arcade-admin');
    assert.match((await laptop.submit('sign-out')).words, /You are signed out/);
    laptop.cookies.set('arcade-admin', session);
    server.clock.now += 30 * DAY_MS - 1;
    assert.deepEqual([(await laptop.get('./')).status, (await phone.get('./')).status], [401, 200]);
    server.clock.now += 1;
    assert.equal((await phone.get('./')).status, 401);
  });

  it('always keep an owner, even when two remove each other at once', async (test) => {
    const server = await serverOn(test);
    const olive = await signedIn(server, 'Olive');
    for (const action of ['remove-admin', 'change-role'])
      assert.match(
        (await olive.submit(action, { name: 'Olive', role: 'moderator' })).words,
        /the only owner/,
      );
    const pat = await signedIn(server, 'Pat');
    await Promise.all([
      olive.post('remove-admin', { name: 'Pat' }),
      pat.post('remove-admin', { name: 'Olive' }),
    ]);
    assert.equal((await listAdmins(server.db)).length, 1);
  });
});
