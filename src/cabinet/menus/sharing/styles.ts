import type { Styles } from '../../../contract/lit.js';

/** The picture stands over the words, or beside them in a wide frame. It is what gives way where room is short. */
export const shareStyles: Styles = (css) => css`
  .share {
    --_gap: clamp(5px, 3cqh - 4px, 14px);
    width: 440px;
  }
  .share .heading {
    font-size: calc(clamp(16px, 5cqmin, 28px) - var(--_excess));
  }
  .screen > .shared {
    flex: 0 1 auto;
    display: flex;
    flex-direction: column;
    gap: var(--_gap);
    width: 100%;
    min-height: 0;
    overflow: auto;
  }
  .keepsake {
    flex: 0 1 240px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 44px;
  }
  .keepsake .row {
    flex-flow: column wrap;
    max-height: 100%;
  }
  .card {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 44px;
    border-radius: 8px;
  }
  .card:not(:has(canvas)) {
    background: var(--_faint);
  }
  .card canvas {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    border-radius: inherit;
    box-shadow: 0 0 0 1px var(--_faint);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 4px;
  }
  .share .link {
    flex: 1;
    text-overflow: ellipsis;
    outline-offset: -3px;
  }
  .copied:empty {
    position: absolute;
  }
  textarea {
    padding: 6px 12px;
    overflow: hidden;
    border: 0;
    border-radius: var(--arcade-radius, 10px);
    background: var(--_faint);
    color: var(--_t);
    font: inherit;
    font-size: 14px;
    resize: none;
    outline-offset: -3px;
    -webkit-user-select: text;
    user-select: text;
  }
  @container (aspect-ratio > 1.2) and (width > 520px) {
    .share {
      width: 720px;
    }
    .screen > .shared {
      flex-basis: 300px;
      flex-direction: row;
      gap: 16px;
    }
    .shared > * {
      flex: 1;
    }
    .keepsake {
      flex-direction: column;
    }
    .keepsake .row {
      flex-flow: row;
    }
  }
`;
