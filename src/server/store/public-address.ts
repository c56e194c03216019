import type { Database } from '../database/tables.js';

const NAME = 'public-address';

/** So that a command, which is another process, can print a link to the server. The last server to start decides. */
export async function rememberAddress(db: Database, value: string): Promise<void> {
  await db
    .insertInto('secrets')
    .values({ name: NAME, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** With a closing slash. Undefined until a server has run on this database. */
export async function rememberedAddress(db: Database): Promise<string | undefined> {
  return (await db.selectFrom('secrets').select('value').where('name', '=', NAME).executeTakeFirst())?.value;
}
