import type { Admin, Database, Role } from '../database/tables.js';
import { foldName } from '../fold-name.js';
import { mistake } from '../refusal.js';
import { addKey, dropKey, holderOf, sweepKeys } from '../store/admin-keys.js';
import { quoted } from '../wording.js';
import { atomically, type Desk, record } from './desk.js';
import { readLine } from './typed.js';

const MAX_NAME_CHARACTERS = 64;

export const A_ROLE: Record<Role, string> = { owner: 'an owner', moderator: 'a moderator' };

export function listAdmins(db: Database): Promise<Admin[]> {
  return db.selectFrom('admins').selectAll().orderBy('role', 'desc').orderBy('name').execute();
}

export async function hasAdmins(db: Database): Promise<boolean> {
  return !!(await db.selectFrom('admins').select('name').limit(1).executeTakeFirst());
}

function readAdminName(typed: string): string {
  const name = readLine('An admin’s name', typed, MAX_NAME_CHARACTERS);
  if (!name) throw mistake('An admin needs a name.');
  return name;
}

export function readRole(typed: string): Role {
  const role = typed.trim().toLowerCase();
  if (role === 'owner' || role === 'moderator') return role;
  throw mistake(`There is no role ${quoted(typed)}. The roles are owner and moderator.`);
}

/** Whatever its case and accents, so that the log never has two names that look alike. */
export async function adminNamed(db: Database, typed: string): Promise<Admin | undefined> {
  const folded = foldName(readAdminName(typed));
  return (await listAdmins(db)).find(({ name }) => foldName(name) === folded);
}

async function findAdmin(db: Database, typed: string): Promise<Admin> {
  const admin = await adminNamed(db, typed);
  if (!admin) throw mistake(`There is no admin ${quoted(typed)}.`);
  return admin;
}

/** One change at a time, or two owners could each remove the other. The row is only borrowed as a lock. */
function withAdminsLocked<Result>(desk: Desk, work: (desk: Desk) => Promise<Result>): Promise<Result> {
  return atomically(desk, async (desk) => {
    await desk.db.updateTable('secrets').set({ name: 'main' }).where('name', '=', 'main').execute();
    return work(desk);
  });
}

async function checkIsNotLastOwner(db: Database, { name, role }: Admin): Promise<void> {
  if (role === 'owner' && (await listAdmins(db)).filter((each) => each.role === 'owner').length === 1)
    throw mistake(`${quoted(name)} is the only owner. Make someone else an owner first.`);
}

export interface Invitation {
  admin: Admin;
  /** It works once. */
  link: string;
}

/** It takes the place of any link that they haven't used. */
async function invite({ db, now }: Desk, admin: Admin, root: string): Promise<Invitation> {
  await db.deleteFrom('admin_keys').where('admin', '=', admin.name).where('kind', '=', 'link').execute();
  return { admin, link: `${root}admin/sign-in?key=${await addKey(db, 'link', admin.name, now())}` };
}

/** `root` is the server's public address, with a closing slash. */
export function addAdmin(desk: Desk, typedName: string, role: Role, root: string): Promise<Invitation> {
  return withAdminsLocked(desk, async (desk) => {
    const namesake = await adminNamed(desk.db, typedName);
    if (namesake) throw mistake(`${quoted(namesake.name)} is ${A_ROLE[namesake.role]} already.`);
    const admin = { name: readAdminName(typedName), role, added_at: desk.now() };
    await desk.db.insertInto('admins').values(admin).execute();
    await record(desk, `added ${quoted(admin.name)} as ${A_ROLE[role]}`);
    return invite(desk, admin, root);
  });
}

/** For another device, or once a session has ended. The sessions that they have go on. */
export function inviteAgain(desk: Desk, typedName: string, root: string): Promise<Invitation> {
  return withAdminsLocked(desk, async (desk) => {
    const admin = await findAdmin(desk.db, typedName);
    await record(desk, `made a new sign-in link for ${quoted(admin.name)}`);
    return invite(desk, admin, root);
  });
}

/** The page keeps an owner, since without one it could not undo the change. The command line can. */
export function changeRole(
  desk: Desk,
  typedName: string,
  role: Role,
  { keepsAnOwner = true } = {},
): Promise<Admin> {
  return withAdminsLocked(desk, async (desk) => {
    const admin = await findAdmin(desk.db, typedName);
    if (admin.role === role) return admin;
    if (keepsAnOwner) await checkIsNotLastOwner(desk.db, admin);
    await desk.db.updateTable('admins').set({ role }).where('name', '=', admin.name).execute();
    await record(desk, `made ${quoted(admin.name)} ${A_ROLE[role]}`);
    return { ...admin, role };
  });
}

/** Their sessions and links end with them. */
export function removeAdmin(desk: Desk, typedName: string, { keepsAnOwner = true } = {}): Promise<Admin> {
  return withAdminsLocked(desk, async (desk) => {
    const admin = await findAdmin(desk.db, typedName);
    if (keepsAnOwner) await checkIsNotLastOwner(desk.db, admin);
    await desk.db.deleteFrom('admins').where('name', '=', admin.name).execute();
    await desk.db.deleteFrom('admin_keys').where('admin', '=', admin.name).execute();
    await record(desk, `removed the admin ${quoted(admin.name)}`);
    return admin;
  });
}

/** Trades a link's key for a session's secret. Undefined if the link is spent, has expired or never was. */
export async function signIn(
  { db, games, now }: Omit<Desk, 'actor'>,
  key: string,
): Promise<string | undefined> {
  const admin = await holderOf(db, 'link', key, now());
  if (!admin) return undefined;
  return withAdminsLocked({ db, games, now, actor: admin.name }, async (desk) => {
    if (!(await dropKey(desk.db, key))) return undefined;
    await sweepKeys(desk.db, now());
    await record(desk, 'signed in');
    return addKey(desk.db, 'session', admin.name, now());
  });
}
