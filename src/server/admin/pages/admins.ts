import type { Admin } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import {
  A_ROLE,
  addAdmin,
  changeRole,
  type Invitation,
  inviteAgain,
  listAdmins,
  readRole,
  removeAdmin,
} from '../../manage/admins.js';
import type { Submission } from '../submission.js';
import { actionButton, button, Form } from '../view/form.js';
import { card, columns, dotted, folded, line, paragraph, stack } from '../view/parts.js';
import type { Outcome, Topic, View, Visit } from '../visit.js';

function adminCard(visit: Visit, { name, role }: Admin): Markup {
  const other = role === 'owner' ? 'moderator' : 'owner';
  return card(
    name,
    paragraph(dotted([role === 'owner' ? 'Owner' : 'Moderator', name === visit.admin.name && 'you'])),
    actionButton(visit, 'invite-again', { name }, { label: 'New sign-in link', of: `for ${name}` }),
    folded(
      'Change or remove',
      line(
        actionButton(
          visit,
          'change-role',
          { name, role: other },
          { label: `Make ${A_ROLE[other]}`, of: `of ${name}` },
        ),
        actionButton(visit, 'remove-admin', { name }, { label: 'Remove', of: name, look: 'danger' }),
      ),
    ),
  );
}

function invitingCard(visit: Visit): Markup {
  const form = new Form(visit, 'add-admin');
  return card(
    'Invite someone',
    form.around({}, [
      form.input({
        name: 'name',
        label: 'Their name',
        isRequired: true,
        hint: 'The log shows it beside what they do.',
      }),
      form.select(
        {
          name: 'role',
          label: 'Role',
          hint: 'A moderator sees only names and runs, and can approve, hide, rename and ban. An owner can do everything.',
        },
        [
          ['moderator', 'Moderator'],
          ['owner', 'Owner'],
        ],
      ),
      button({ label: 'Make their link', look: 'main' }),
    ]),
  );
}

async function show(visit: Visit): Promise<View> {
  const all = await listAdmins(visit.db);
  return {
    section: 'admins',
    title: 'Admins',
    subtitle: 'There are no passwords. Each person signs in with a link, once on each device.',
    body: columns(invitingCard(visit), stack(all.map((admin) => adminCard(visit, admin)))),
  };
}

const invited = ({ admin, link }: Invitation): Outcome => ({
  text: `Send this link to ${admin.name}, and to nobody else. It works once, within 24 hours, and is shown only now.`,
  secret: link,
});

async function change(visit: Visit, form: Submission): Promise<Outcome> {
  const { name, role } = await changeRole(visit, form.text('name'), readRole(form.text('role')));
  // Someone who has stepped down may no longer see this page.
  return { text: `${name} is now ${A_ROLE[role]}.`, to: name === visit.admin.name ? './' : undefined };
}

async function remove(visit: Visit, form: Submission): Promise<Outcome> {
  return {
    text: `Removed ${(await removeAdmin(visit, form.text('name'))).name}, who is now signed out everywhere.`,
  };
}

export const admins: Topic = {
  pages: { admins: { role: 'owner', show } },
  actions: {
    'add-admin': {
      role: 'owner',
      run: async (visit, form) =>
        invited(await addAdmin(visit, form.text('name'), readRole(form.text('role')), visit.root)),
    },
    'invite-again': {
      role: 'owner',
      run: async (visit, form) => invited(await inviteAgain(visit, form.text('name'), visit.root)),
    },
    'change-role': { role: 'owner', run: change },
    'remove-admin': { role: 'owner', run: remove },
  },
};
