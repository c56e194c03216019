import { type Context, Hono } from 'hono';
import type { Role } from '../database/tables.js';
import { answerErrors } from '../http/errors.js';
import type { Markup } from '../http/layout.js';
import { rootOf } from '../http/play.js';
import type { AppSettings } from '../http/settings.js';
import { hasAdmins } from '../manage/admins.js';
import { mistake, Refusal, REFUSALS } from '../refusal.js';
import type { Services } from '../services.js';
import { dropKey, holderOf } from '../store/admin-keys.js';
import { refuseOtherSites, setPolicy, setPrivateHeaders } from './guards.js';
import { ACTIONS, PAGES } from './pages/index.js';
import { countWaitingNames } from './queries.js';
import { Cookies, formTokenOf, isEqual } from './session.js';
import { acceptSignIn, offerSignIn, signedOutPage } from './sign-in.js';
import { readSubmission, Submission } from './submission.js';
import { chosenOptionsStyle } from './view/style.js';
import { layout, lonePage, MOST_COUNTED_NAMES } from './view/layout.js';
import { linkButton, paragraph } from './view/parts.js';
import { type Action, addressOf, type Download, holds, type Page, type Visit } from './visit.js';

type Answer = (c: Context, visit: Visit, cookies: Cookies) => Promise<Response>;
type Place = Pick<Visit, 'address' | 'query'> & { page: Page };

const errorPage = (message: string): Markup =>
  lonePage('This page didn’t open', paragraph(message), linkButton('./', 'Go to the boards', 'main'));

function checkRole({ admin }: Visit, least: Role): void {
  if (!holds(admin, least)) throw new Refusal('forbidden', 'That is for owners, and you are a moderator.');
}

/** An address that isn't one of our pages leads to the first, so that no form can send anyone elsewhere. */
function placeAt(address: string): Place {
  const [, name, search] = /^([a-z-]*)[^?]*\??(.*)$/s.exec(address) ?? [];
  if (!Object.hasOwn(PAGES, name)) return placeAt('');
  const query = Object.fromEntries(new URLSearchParams(search));
  if (Object.values(query).some((value) => value.includes('\0'))) throw mistake('The address is damaged.');
  return { page: PAGES[name], query, address: addressOf(name, query) };
}

async function render(c: Context, visit: Visit, { page, ...place }: Place): Promise<Markup> {
  checkRole(visit, page.role);
  const here = { ...visit, ...place };
  const view = await page.show(here);
  setPolicy(c, { plays: view.plays, style: chosenOptionsStyle(visit.games) });
  return layout(here, view, await countWaitingNames(visit.db, MOST_COUNTED_NAMES + 1));
}

const showing =
  (name: string): Answer =>
  async (c, visit, cookies) =>
    c.html(
      await render(c, { ...visit, notice: cookies.takeNotice() }, placeAt(name + new URL(c.req.url).search)),
    );

function checkToken({ formToken }: Visit, form: Submission): void {
  if (!isEqual(form.text('token'), formToken))
    throw new Refusal(
      'forbidden',
      'This form is from another session, so nothing was changed. Reload its page.',
    );
}

function download(c: Context, { fileName, type, content }: Download): Response {
  return c.newResponse(content, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}

const doing =
  (name: string, action: Action): Answer =>
  async (c, visit, cookies) => {
    checkRole(visit, action.role);
    const from = placeAt(c.req.query('from') ?? '');
    let typed = new Submission();
    try {
      typed = await readSubmission(c, action.maxBytes);
      checkToken(visit, typed);
      const result = await action.run(visit, typed);
      if ('content' in result) return download(c, result);
      const { to = from.address, ...notice } = result;
      if (notice.lines) return c.html(await render(c, { ...visit, notice }, placeAt(to)));
      cookies.leaveNotice(notice);
      return c.redirect(to, 303);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'forbidden') throw error;
      const refused = { action: name, message: error.message, typed };
      return c.html(await render(c, { ...visit, refused }, from), REFUSALS[error.code]);
    }
  };

const signingOut: Answer = async (c, visit, cookies) => {
  checkToken(visit, await readSubmission(c));
  await dropKey(visit.db, cookies.session);
  cookies.endSession();
  return c.redirect('./', 303);
};

/** Mount it before the limit on bodies and before ETags: it reads only an admin's bodies, and streams exports. */
export function adminRoutes(services: Services, settings: AppSettings): Hono {
  const { db, games, now, log, health } = services;
  const cookiesOf = (c: Context): Cookies => new Cookies(c, rootOf(c, settings));

  /** The database is asked every time, so that removing an admin ends their sessions on every server at once. */
  const signedIn = (answer: Answer) => async (c: Context) => {
    const cookies = cookiesOf(c);
    const admin = await holderOf(db, 'session', cookies.session, now());
    if (!admin) return c.html(signedOutPage(), 401);
    const visit: Visit = {
      ...{ db, games, now, admin, actor: admin.name, address: './', query: {} },
      formToken: formTokenOf(cookies.session),
      root: rootOf(c, settings),
      isRootGuessed: !settings.publicUrl,
      hasPlayerSecret: !!settings.playerSecret,
    };
    return answer(c, visit, cookies);
  };

  const routes = new Hono()
    .onError(answerErrors(log, health, errorPage))
    .use('/admin/*', async (c, next) => {
      if (!(await hasAdmins(db))) return c.notFound();
      setPrivateHeaders(c);
      refuseOtherSites(c, rootOf(c, settings));
      await next();
    })
    .get('/admin', (c) => c.redirect('admin/'))
    .get('/admin/sign-in', (c) => offerSignIn(c, services, cookiesOf(c)))
    .post('/admin/sign-in', (c) => acceptSignIn(c, services, cookiesOf(c)))
    .post('/admin/sign-out', signedIn(signingOut));
  for (const name of Object.keys(PAGES)) routes.get(`/admin/${name}`, signedIn(showing(name)));
  for (const [name, action] of Object.entries(ACTIONS))
    routes.post(`/admin/${name}`, signedIn(doing(name, action)));
  return routes.all('/admin/*', () => {
    throw new Refusal('not-found', 'There is no such page.');
  });
}
