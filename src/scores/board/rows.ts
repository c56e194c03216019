import type { TemplateResult } from 'lit';
import type { Lit } from '../../contract/lit.js';
import type { Say } from '../../contract/words.js';
import { minutesAndSeconds } from '../../core/duration.js';
import { icon, PLAY_ICON } from '../../dom/icon.js';
import type { Row } from '../protocol.js';
import type { Standings } from './feed.js';
import { rowsBelow } from './neighbours.js';

interface RowContext {
  html: Lit['html'];
  say: Say;
  /** The run that is being watched. */
  watched?: string;
  watch(row: Row): void;
}

function rowView({ html, say, watched, watch }: RowContext, listed: Row, isOwn: boolean): TemplateResult {
  const row = listed.pending ? { ...listed, name: say('newPlayer') } : listed;
  const label = say('watchName', { name: row.name });
  return html`<tr
    part=${isOwn ? 'row own' : 'row'}
    class="${row.pending ? 'pending' : ''} ${row.run === watched ? 'watched' : ''}"
    translate="no"
    aria-current=${isOwn}
    data-rank=${row.rank}
    data-run=${row.run}
    data-name=${row.name}
  >
    <td part="rank"><span>${row.rank}</span></td>
    <th scope="row" part="name" data-you=${isOwn ? say('you') : ''}><bdi>${row.name}</bdi></th>
    <td part="time">${minutesAndSeconds(row.ticks)}</td>
    <td part="score">${row.score}</td>
    <td>
      <button type="button" part="button watch" title=${label} aria-label=${label} @click=${() => watch(row)}>
        ${icon({ html }, PLAY_ICON)}
      </button>
    </td>
  </tr>`;
}

/** The top of a board, and below it the reader's own row between its neighbours. */
export function rowsView(context: RowContext, { page, ownRun }: Standings): TemplateResult {
  const { html, say } = context;
  const heading = (word: string): TemplateResult => html`<th scope="col"><span>${say(word)}</span></th>`;
  const line = (row: Row): TemplateResult => rowView(context, row, row.run === ownRun);
  const below = rowsBelow(page);
  return html`<thead>
      <tr>
        ${['rank', 'name', 'time', 'score', 'replay'].map(heading)}
      </tr>
    </thead>
    <tbody>
      ${page.scores.map(line)}
      ${
        below.hasGap
          ? html`<tr part="gap" aria-hidden="true">
              <td colspan="5"></td>
            </tr>`
          : ''
      }
      ${below.rows.map(line)}
    </tbody>`;
}
