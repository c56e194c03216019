import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { SignJWT, UnsecuredJWT } from 'jose';
import { onPath } from '../../scripts/engines.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';
import { expectRefusal, GAME, PLAYER_SECRET, runServer, signToken } from '../support/score-server.js';

describeOnBoth('a player token', (engine) => {
  const contest = contestOn(engine);
  const openWith = (board, playerToken) =>
    contest.call('POST', '/v1/runs', { board, playerId: 'p', playerToken });

  it('is refused by its cause on any board, and opens nothing', async () => {
    const board = await contest.newBoard({ signedIn: true, tries: '1' });
    const now = Math.floor(contest.clock.now / 1000);
    const [head, , signature] = (await signToken({ sub: 'a' })).split('.');
    const [, otherClaims] = (await signToken({ sub: 'b' })).split('.');
    const BAD = [
      [await signToken({ sub: 'a' }, 'a guess'), /not signed with this server’s secret/],
      [[head, otherClaims, signature].join('.'), /not signed with this server’s secret/],
      [new UnsecuredJWT({ sub: 'a', exp: 4e9 }).encode(), /not signed with HS256/],
      [await signToken({ sub: 'a' }, PLAYER_SECRET, 'HS512'), /not signed with HS256/],
      [await signToken({ sub: 'a', exp: now }), /has expired/],
      [await signToken({ sub: 'a', exp: contest.clock.now }), /seconds, not milliseconds/],
      [await signToken({ sub: 'a', exp: 'soon' }), /"exp" that is no number/],
      [await signToken({ sub: 'a', nbf: now + 60 }), /not valid yet/],
      [
        await new SignJWT({ sub: 'a' }).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(PLAYER_SECRET)),
        /no "exp"/,
      ],
      [await signToken({}), /no "sub"/],
      ...(await Promise.all(
        ['', ' ', null, {}, 'a\0', 'a'.repeat(256)].map(async (sub) => [await signToken({ sub }), /"sub"/]),
      )),
      ['{{ token }}', /not a JWT/],
      ['a'.repeat(100_000), /over 4096 characters/],
    ];
    for (const [token, cause] of BAD)
      for (const each of [board, GAME]) expectRefusal(await openWith(each, token), 401, 'sign-in', cause);
    for (const none of [undefined, null, ''])
      expectRefusal(await openWith(board, none), 401, 'sign-in', /no player token/);
    assert.deepEqual(await contest.db.selectFrom('runs').select('id').execute(), []);
    assert.equal((await openWith(board, await signToken({ sub: 'a', exp: now + 1 }))).json.triesLeft, 0);
  });

  it('is taken from a host whose clock is a little ahead', async () => {
    const playerToken = await signToken({ sub: 'a', nbf: contest.clock.now / 1000 + 5 });
    assert.equal(
      (await contest.call('POST', '/v1/runs', { board: await contest.newBoard(), playerToken })).status,
      201,
    );
  });

  it('is refused by a server that has no secret, which says so', async (test) => {
    const other = await runServer(contest.database, { playerSecret: undefined });
    test.after(other.stop);
    const body = { board: GAME, playerToken: await signToken({ sub: 'a' }) };
    expectRefusal(await other.call('POST', '/v1/runs', body), 401, 'sign-in', /ARCADE_PLAYER_SECRET/);
  });

  it('fixes the name, and keeps one row for its player on any device', async () => {
    const board = await contest.newBoard();
    const run = await contest.played(board, { sub: 17, name: ' Zoe\u0308 of the very long surname' }, 3);
    assert.equal(run.name, 'Zoë of the very long');
    await contest.finish(run, { name: 'Someone else', playerId: 'another' });
    assert.deepEqual(await contest.names(board), ['Zoë of the very long']);
    const best = await contest.enter(board, { sub: '17', name: 'Zoë' }, 7);
    assert.deepEqual(await contest.names(board), ['Zoë']);
    const { run: id, claim, name } = await contest.status(board, { sub: '17', name: 'Zoë' });
    assert.deepEqual([id, claim, name], [best.id, best.claim, 'Zoë']);
  });

  it('has a `sub` that the public never sees, and that no anonymous id stands for', async () => {
    const board = await contest.newBoard();
    const { id } = await contest.enter(board, { sub: 'customer-42', name: 'Grace' }, 3);
    await contest.enter(board, { playerId: 'customer-42', name: 'Copycat' }, 7);
    assert.deepEqual(await contest.names(board), ['Copycat', 'Grace']);
    const { player } = await contest.db
      .selectFrom('runs')
      .select('player')
      .where('id', '=', id)
      .executeTakeFirst();
    expectRefusal(await contest.open(board, { playerId: player }), 400, 'bad-request', /playerId/);
    const run = await contest.played(board, { playerId: 'x' });
    expectRefusal(await contest.finish(run, { playerId: player }), 400, 'bad-request', /playerId/);
    for (const route of [
      `/v1/boards/${board}/scores?around=${id}`,
      `/v1/runs/${id}`,
      `/boards/${board}`,
      `/watch/${id}`,
    ])
      assert.doesNotMatch((await contest.get(route)).text, /customer-42/);
  });

  const signedBy = { js: [process.execPath, '--input-type=module'], php: [onPath('php')] };
  for (const [language, [program, ...flags]] of Object.entries(signedBy)) {
    it(
      `is taken as the manual signs it in ${language}`,
      { skip: !program && 'PHP is not installed.' },
      async (test) => {
        const [, lines] = new RegExp(`\`\`\`${language}\n([^]+?)\`\`\``).exec(
          readFileSync('docs/contests.md', 'utf8'),
        );
        const input = {
          js: `const customer = { id: 5, name: 'Zoë "Z"' };\n${lines}\nconsole.log(token);`,
          php: `<?php $customer = (object) ['id' => 5, 'name' => 'Zoë "Z"'];\n${lines}\necho $token;`,
        }[language];
        const env = { ARCADE_PLAYER_SECRET: PLAYER_SECRET };
        const playerToken = execFileSync(program, flags, { input, env, encoding: 'utf8' });
        const today = await runServer(contest.database, { startsAt: new Date().toISOString() });
        test.after(today.stop);
        assert.equal((await today.play({ playerToken })).name, 'Zoë "Z"');
      },
    );
  }
});
