// A contest on two servers that are killed again and again. For a longer run, set KILLS.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { after, before, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { botRun } from 'arcade-elements/rules';
import { Webhook } from 'standardwebhooks';
import { openDatabase } from '../../src/server/database/open.js';
import { OUR_GAMES } from '../../src/server/games/games.js';
import { createBoard } from '../../src/server/manage/boards.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { addWebhook } from '../../src/server/manage/webhooks.js';
import { describeOnPostgres } from '../support/databases.js';
import { startReceiver } from '../support/receiver.js';
import { GAME, runServer, signToken, spawnServer, STEADY_SEED, until } from '../support/score-server.js';

const KILLS = Number(process.env.KILLS ?? 8);
const BOARD = 'cup';
const TRIES = 3;
/** Each kill has a crowd of its own, most of whom reach the score that wins. */
const [PLAYERS_A_KILL, CODES_A_KILL] = [12, 5];
const PLAYS = [60, 90, 120].map((maxTicks) => botRun(GAME, { seed: STEADY_SEED, maxTicks }));

const numbers = (count) => [...Array(count).keys()];
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

/** It is about noon there, so no new day brings new tries. These zones' signs are the wrong way round. */
function zoneFarFromMidnight() {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

/** Two servers. It emits the place of one, 0 or 1, whenever that one answers a request. */
class Pair extends EventEmitter {
  kills = 0;
  cutOff = 0;
  #database;
  #servers = [];
  #isOver = false;

  constructor(database) {
    super();
    this.#database = database;
  }

  async revive() {
    const start = async (place) =>
      (this.#servers[place] ??= await spawnServer(this.#database, '--rate-limit', '0', '--workers', '1'));
    await Promise.all([0, 1].map(start));
  }

  async kill(...places) {
    const dying = places.map((place) => this.#servers[place]).filter(Boolean);
    for (const place of places) this.#servers[place] = undefined;
    this.kills += dying.length;
    await Promise.all(dying.map((server) => server.stop('SIGKILL')));
  }

  async end() {
    this.#isOver = true;
    await Promise.all(this.#servers.splice(0).map((server) => server?.stop('SIGKILL')));
  }

  /** Asks one server, and then each in turn, until there is an answer that isn't "try again". */
  async insist(first, ask) {
    for (let turn = first; ; turn++) {
      assert.ok(!this.#isOver, 'The contest is over.');
      const server = this.#servers[turn % 2];
      const answer = await server?.call(...ask).catch(() => void this.cutOff++);
      if (answer && answer.status !== 503) {
        this.emit(String(turn % 2));
        return answer;
      }
      await sleep(20);
    }
  }
}

/** Asks for more tries than there are, all at once and of both servers, and plays those that it gets. */
async function play(pair, number) {
  const sub = `customer-${number}`;
  const playerToken = await signToken({ sub, name: `Player ${number}` });
  const attempts = numbers(TRIES + 2).map(async (attempt) => {
    const opened = await pair.insist(number + attempt, ['POST', '/v1/runs', { board: BOARD, playerToken }]);
    if (opened.code === 'no-tries-left') return [];
    assert.equal(opened.status, 201, opened.text);
    const { id, token, triesLeft } = opened.json;
    // The first crowd gets better as it goes, so that the lead changes hands.
    const { replay, score } = PLAYS[number < 4 ? number >> 1 : Math.min(2, (number + attempt) % 4)];
    const handIn = async (place) => {
      const answer = await pair.insist(place, ['PUT', `/v1/runs/${id}`, { token, replay, name: 'Ignored' }]);
      assert.equal(answer.status, 200, answer.text);
      const { score: counted, claim, prize } = answer.json;
      assert.equal(counted, score);
      return { claim, prize };
    };
    const receipts = await Promise.all((number % 3 ? [attempt] : [0, 1]).map(handIn));
    assert.deepEqual(receipts.at(-1), receipts[0]);
    return { id, sub, triesLeft, score, ...receipts[0] };
  });
  return (await Promise.all(attempts)).flat();
}

describeOnPostgres('two servers that are killed again and again in a contest', (engine) => {
  const codes = [];
  /** The runs as their players were told of them, and as they are stored. */
  let told, stored;
  /** The requests that the receiver answered with 200. Any other it has forgotten. */
  const kept = [];
  let db, pair, receiver, secret, survivor;

  function keep(response, request) {
    kept.push(request);
    response.end();
  }

  /** Fails one in four, by an error or by hanging up. */
  function keepMost(response, request) {
    const turn = receiver.requests.length % 8;
    if (turn === 3) response.writeHead(500).end();
    else if (turn === 7) response.destroy();
    else keep(response, request);
  }

  /** Kills one server once it has given `count` answers, which is while it works on many more. */
  async function killUnderLoad(place, count, crowd) {
    const enough = async () => {
      for (let answers = 0; answers < count; answers++) await once(pair, String(place));
    };
    await Promise.race([enough(), crowd]);
    pair.removeAllListeners();
    await pair.kill(place);
  }

  /** Kills both while a webhook is on its way, and loses whatever was. */
  async function killWhileSending() {
    let killed;
    receiver.answer = (response) => (killed ??= pair.kill(0, 1)).then(() => response.destroy());
    await until(() => !!killed);
    await killed;
    receiver.answer = keepMost;
  }

  before(async () => {
    const database = engine.newDatabase();
    [db, receiver, pair] = [await openDatabase(database), await startReceiver(), new Pair(database)];
    const desk = { db, games: OUR_GAMES, actor: 'a test', now: Date.now };
    const rules = { game: GAME, seed: STEADY_SEED, zone: zoneFarFromMidnight() };
    await createBoard(desk, BOARD, { ...rules, signedIn: true, tries: String(TRIES) });
    ({ secret } = await addWebhook(desk, { url: receiver.url }));
    receiver.answer = keepMost;

    const crowds = [];
    for (let round = 0; pair.kills < KILLS; round++) {
      const fresh = numbers(CODES_A_KILL).map((at) => `BUN-${round}-${at}`);
      codes.push(...fresh);
      await addPrize(desk, BOARD, { score: String(PLAYS[2].score), codes: Buffer.from(fresh.join('\n')) });
      await pair.revive();
      const crowd = Promise.all(numbers(PLAYERS_A_KILL).map((at) => play(pair, round * PLAYERS_A_KILL + at)));
      crowds.push(crowd);
      if (round % 5 === 2) await killWhileSending();
      else await killUnderLoad(round % 2, 5 + ((round * 13) % 36), crowd);
    }
    await pair.revive();
    told = (await Promise.all(crowds)).flat(2);
    await pair.end();

    // On a clock that races ahead, no lease or pause has to be waited out.
    receiver.answer = keep;
    survivor = await runServer(database, { startsAt: new Date().toISOString() });
    const undelivered = db.selectFrom('deliveries').select('id').where('due_at', 'is not', null).limit(1);
    await until(async () => {
      survivor.clock.now += 60_000;
      return !(await undelivered.executeTakeFirst());
    });
    stored = await db.selectFrom('runs').selectAll().orderBy('arrival').execute();
  });
  after(() => Promise.all([pair?.end(), survivor?.stop(), db?.destroy(), receiver?.close()]));

  const accepted = () => stored.filter(({ status }) => status === 'accepted');
  const subOf = ({ player }) => /customer-\d+/.exec(player)[0];
  const idOf = ({ headers }) => headers['webhook-id'];
  const winners = () => told.filter(({ prize }) => prize);

  it('cut requests off, and met a receiver that failed', (test) => {
    const failures = receiver.requests.length - kept.length;
    test.diagnostic(
      `${pair.kills} kills cut off ${pair.cutOff} requests. Of ${stored.length} tries, ${told.length} reached their ` +
        `players, and won ${winners().length} codes. The receiver failed ${failures} times, and kept ` +
        `${kept.length} messages under ${new Set(kept.map(idOf)).size} ids.`,
    );
    assert.ok(pair.cutOff >= KILLS && failures > 0);
  });

  it('give each player every try once', () => {
    const players = (codes.length / CODES_A_KILL) * PLAYERS_A_KILL;
    // A run whose ticket was lost on the way has cost its try, and stays open.
    assert.deepEqual(
      sorted(stored.map(subOf)),
      sorted(numbers(players * TRIES).map((at) => `customer-${at % players}`)),
    );
    assert.equal(new Set(told.map(({ sub, triesLeft }) => `${sub} ${triesLeft}`)).size, told.length);
  });

  it('lose no score, and rank each player once by their best', async () => {
    assert.deepEqual(
      sorted(accepted().map((run) => [run.id, subOf(run), run.score, run.claim])),
      sorted(told.map(({ id, sub, score, claim }) => [id, sub, score, claim])),
    );
    const listed = [];
    for (let cursor = ''; cursor !== null;) {
      const { json } = await survivor.get(`/v1/boards/${BOARD}/scores?limit=100&cursor=${cursor}`);
      listed.push(...json.scores.map(({ rank, run }) => [rank, run]));
      cursor = json.next;
    }
    const inOrder = accepted().sort((a, b) => a.place - b.place);
    const bests = inOrder.filter((run) => run === inOrder.find(({ player }) => player === run.player));
    assert.deepEqual(
      listed,
      bests.map(({ id }, at) => [at + 1, id]),
    );
  });

  it('give each code to one player, and no player two', async () => {
    const deserving = new Set(told.filter(({ score }) => score === PLAYS[2].score).map(({ sub }) => sub));
    assert.ok(deserving.size > codes.length, 'The codes never ran out.');
    assert.deepEqual(sorted(winners().map(({ prize }) => prize)), sorted(codes));
    assert.equal(new Set(winners().map(({ sub }) => sub)).size, codes.length);
    assert.ok(winners().every(({ score }) => score === PLAYS[2].score));
    const given = await db.selectFrom('prize_codes').selectAll().execute();
    assert.deepEqual(
      sorted(given.map((row) => [row.code, subOf(row), row.run])),
      sorted(winners().map(({ prize, sub, id }) => [prize, sub, id])),
    );
  });

  it('deliver every event, signed, and under one id however often it is sent', () => {
    const events = new Map(kept.map((request) => [idOf(request), request.event]));
    for (const request of kept) {
      // A long run outlasts the 5 minutes for which `verify` believes a message.
      const sentAt = new Date(request.headers['webhook-timestamp'] * 1000);
      const signature = new Webhook(secret).sign(idOf(request), sentAt, request.body);
      assert.equal(request.headers['webhook-signature'], signature);
      assert.deepEqual(request.event, events.get(idOf(request)));
    }

    const leads = [];
    let best;
    for (const run of accepted()) {
      if (best && run.place >= best.place) continue;
      if (run.player !== best?.player) leads.push(run);
      best = run;
    }
    assert.deepEqual(
      sorted([...events.values()].map(({ type, data }) => [type, data.run, data.player, data.prize])),
      sorted([
        ...told.map(({ id, sub }) => ['score.accepted', id, sub, null]),
        ...winners().map(({ id, sub, prize }) => ['prize.won', id, sub, prize]),
        ...leads.map((run) => ['leader.changed', run.id, subOf(run), null]),
      ]),
    );
  });
});
