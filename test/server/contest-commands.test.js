import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { startSqlite } from '../support/databases.js';
import { receiverFor } from '../support/receiver.js';
import { command, GAME, serverFor, signToken, STEADY_SEED, until } from '../support/score-server.js';

// What the commands do is tested on both databases through src/server/manage. This is about their flags and words.
it('runs a contest from the command line', async (test) => {
  const engine = startSqlite();
  const database = engine.newDatabase();
  const [server, receiver] = [await serverFor(test, database), await receiverFor(test)];
  test.after(engine.remove);
  function output(words, ...more) {
    const { status, stdout, stderr } = command(database, ...words.split(' '), ...more);
    assert.deepEqual([status, stderr], [0, '']);
    return stdout;
  }
  async function enter(identity, name, ticks) {
    const run = await server.play({ board: 'cup', ...identity, ticks });
    return { ...run, ...(await server.finish(run, { name })).json };
  }

  const flags =
    '--zone europe/paris --signed-in --tries 3 --review --closes 2099-07-01 --page https://shop.example/cup';
  assert.match(
    output(`board add cup --game ${GAME} ${flags}`, '--seed', STEADY_SEED, '--title', 'Spring\x1b[2J cup'),
    /2099-06-30T22:00:00Z .* Europe\/Paris signed-in tries=3 review https:\/\/shop.example\/cup "Spring\[2J cup"/,
  );
  const file = `${database}.csv`;
  writeFileSync(file, '\ufeffBatch;Serial\r\nspring;007\r\n\r\nspring;007\r\n');
  const unclear = command(database, 'prize', 'add', 'cup', '--score', '5', '--codes', file);
  assert.deepEqual([unclear.status, /2 columns/.test(unclear.stderr)], [1, true]);
  assert.match(
    output('prize add cup --score 5 --column serial --codes', file),
    /Took 1 code, and skipped 2 lines.\nSkipped line 1, "Serial": it is a heading.\nSkipped line 4, "007": it is on line 2 too./,
  );
  assert.match(output(`webhook add ${receiver.url}/private --event prize.won`), /\nwhsec_[\w+/]{43}=\n/);

  const playerToken = await signToken({ sub: 'c-1', name: 'Ada' });
  const [best, second] = [await enter({ playerToken }, '', 120), await enter({ playerToken }, '', 60)];
  await until(() => receiver.requests.length && server.log.some(({ msg }) => /codes have run out/.test(msg)));
  assert.match(output('prize list cup'), /have run out[^]*007 +7 +c-1 +Ada/);
  assert.match(output('scores claim', second.claim), /player +c-1 \(signed in\)\nprize +007/);
  assert.match(output('name list'), new RegExp(`${best.id} +Ada`));
  output('name approve Ada');
  assert.match(
    output('scores hide', best.id),
    new RegExp(`still listed, at rank 1, by the run ${second.id}[^]*player ban`),
  );
  assert.match(output('scores export cup --all'), /,c-1,[\w-]+,007,true,hidden\r\n/);
  assert.equal(JSON.parse(output('player export c-1')).runs.length, 2);

  await enter({ playerToken: await signToken({ sub: 'c-2', name: 'Grace' }) }, '', 120);
  assert.match(output('prize list cup'), /"Grace", whose id is "c-2", scored 7 when no code was left/);
  output('player erase c-2');
  const forged = { board: 'cup', playerToken: await signToken({ sub: 'c-1' }, 'another secret') };
  await server.call('POST', '/v1/runs', forged);
  await until(() => server.log.some(({ cause }) => /not signed with this server’s secret/.test(cause)));

  output('prize remove cup');
  assert.match(
    output('board edit cup --no-signed-in --no-tries --no-title --no-page --no-closes'),
    /cup +\S+ +- +- .* Europe\/Paris review\n/,
  );
  const troll = await enter({ playerId: 'troll' }, 'Troll', 120);
  assert.match(output('player ban', troll.id), /clear their browser’s storage.*--review.*--signed-in/);
  assert.deepEqual(
    (await server.scores('cup')).map(({ name }) => name),
    ['Ada'],
  );
  assert.match(output('player find tro'), /yes +Troll/);
  const log = output('log');
  assert.match(log, /command line +banned "Troll"\n[^]*made the board cup\n$/);
  assert.doesNotMatch(log + output('webhook list') + JSON.stringify(server.log), /private|whsec|c-1/);
});
