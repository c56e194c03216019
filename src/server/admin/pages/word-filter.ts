import type { FilterWord } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { changeFilter, listFilterWords } from '../../manage/names.js';
import { quoted } from '../../wording.js';
import { actionButton, beside, button, Form } from '../view/form.js';
import { card, columns, paragraph, rows, typed } from '../view/parts.js';
import type { Action, Topic, View, Visit } from '../visit.js';

type Kind = FilterWord['kind'];

const LISTS = {
  blocked: {
    ...{ heading: 'Blocked words', label: 'Word to block', verb: 'Block' },
    ...{ add: 'block-word', remove: 'unblock-word' },
    text: 'A name is refused if it holds one of these anywhere.',
  },
  allowed: {
    ...{ heading: 'Allowed names', label: 'Name to allow', verb: 'Allow' },
    ...{ add: 'allow-name', remove: 'disallow-name' },
    text: 'These names pass, whatever the filter finds in them.',
  },
};

function listCard(visit: Visit, kind: Kind, words: FilterWord[]): Markup {
  const { heading, text, label, verb, add, remove } = LISTS[kind];
  const form = new Form(visit, add);
  const listed = words
    .filter((each) => each.kind === kind)
    .map(({ word }) => ({
      title: typed(word),
      after: actionButton(visit, remove, { word }, { label: 'Remove', of: word, look: 'quiet' }),
    }));
  return card(
    heading,
    paragraph(text),
    form.around({}, [
      beside(
        form.input({ name: 'word', label, isLiteral: true, isRequired: true }),
        button({ label: verb, look: 'main' }),
      ),
    ]),
    rows(listed, null),
  );
}

async function show(visit: Visit): Promise<View> {
  const words = await listFilterWords(visit.db);
  return {
    section: 'names',
    title: 'Word filter',
    subtitle: 'The server refuses common English insults. These lists add to that, for the runs to come.',
    body: columns(listCard(visit, 'blocked', words), listCard(visit, 'allowed', words)),
  };
}

const changing = (kind: Kind, undo: boolean): Action => ({
  role: 'owner',
  async run(visit, form) {
    const word = await changeFilter(visit, kind, form.text('word'), { undo });
    return {
      text: `${quoted(word)} is ${undo ? 'no longer' : 'now'} ${kind}.`,
      undo: { action: LISTS[kind][undo ? 'add' : 'remove'], fields: { word } },
    };
  },
});

export const wordFilter: Topic = {
  pages: { 'word-filter': { role: 'owner', show } },
  actions: {
    [LISTS.blocked.add]: changing('blocked', false),
    [LISTS.blocked.remove]: changing('blocked', true),
    [LISTS.allowed.add]: changing('allowed', false),
    [LISTS.allowed.remove]: changing('allowed', true),
  },
};
