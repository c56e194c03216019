import type { Styles } from '../../contract/lit.js';

/** The field for a name, and what the board answers. The ending and the menus both have them. */
export const entryStyles: Styles = (css) => css`
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    color: var(--_a);
    white-space: nowrap;
  }
  .screen input {
    box-sizing: border-box;
    width: min(200px, 60cqw);
    min-width: 0;
    max-width: 100%;
    height: 44px;
    padding: 0 14px;
    border: 1.5px solid var(--_soft);
    border-radius: var(--arcade-radius, 10px);
    background: var(--_b);
    color: var(--_t);
    caret-color: var(--_a);
    font: inherit;
    /* iOS zooms in on a smaller field. */
    font-size: 16px;
    -webkit-user-select: text;
    user-select: text;
  }
  .send {
    flex: none;
    max-width: 50cqw;
    padding: 0 14px;
    border-radius: var(--arcade-radius, 10px);
    background: var(--_t);
    color: var(--_b);
    font-size: calc(1em - var(--_excess) / 2);
    line-height: 1.1;
    white-space: normal;
  }
  .answers {
    margin-top: 6px;
  }
  .answers .send {
    flex: 1;
    max-width: none;
    padding: 0 6px;
    font-size: calc(14px - var(--_excess) / 2);
    outline-offset: 1px;
  }
  .name ~ .news:not(:empty) {
    margin-top: 4px;
  }
  .remark {
    display: block;
  }
  .news .own {
    font-size: 1.5em;
    line-height: 1.2;
  }
  .name:not(:focus-within) + .spelling {
    display: none;
  }
  .news code {
    -webkit-user-select: text;
    user-select: text;
  }
  ::placeholder {
    color: var(--_soft);
  }
`;
