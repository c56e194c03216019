import type { TemplateResult } from 'lit';
import type { Overlay, OverlayKit } from '../../../contract/cartridge.js';
import type { PadControl } from '../../../contract/controls.js';
import { times } from '../../../core/times.js';
import { areNeighbours, colOf, inputFor, rowOf } from '../rules/board.js';
import type { TableState } from '../rules/table.js';
import type { Layout } from './layout.js';
import type { Names } from './speech.js';

/** A drag this far, in cells, is a swap. */
const DRAG_CELLS = 0.35;
const STEPS: Record<string, [col: number, row: number] | undefined> = {
  Up: [0, -1],
  Right: [1, 0],
  Down: [0, 1],
  Left: [-1, 0],
};

interface Handling {
  /** An arrow swaps a picked sweet at once, as a gamepad's push does. */
  arrowsSwap?: boolean;
  /** The cell where the cursor begins. */
  cursor?: number;
}

/** The board as real DOM over the canvas. The browser finds the cell under a pointer, however the page is scaled. */
export class Grid implements Overlay<TableState> {
  readonly element = document.createElement('div');
  picked: number | null = null;
  readonly #state: TableState;
  readonly #names: Names;
  readonly #kit: OverlayKit;
  readonly #drags = new Map<
    number,
    { cell: number; x: number; y: number; cellPx: number; swapsOnRelease: boolean }
  >();
  readonly #arrowsSwap: boolean;
  #cursor: number;
  /** An arrow has just made a swap, so a player who goes on to confirm it picks nothing. */
  #hasPushed = false;
  #showsCursor = false;

  constructor(
    state: TableState,
    kit: OverlayKit,
    names: Names,
    { arrowsSwap = false, cursor = 0 }: Handling = {},
  ) {
    this.#names = names;
    this.#arrowsSwap = arrowsSwap;
    this.#cursor = cursor;
    this.#state = state;
    this.#kit = kit;
    const { element } = this;
    element.className = 'board';
    element.addEventListener('pointerdown', (event) => this.#onPointerDown(event));
    element.addEventListener('pointermove', (event) => this.#onPointerMove(event));
    element.addEventListener('pointercancel', ({ pointerId }) => this.#drags.delete(pointerId));
    element.addEventListener('pointerup', ({ pointerId }) => {
      const drag = this.#drags.get(pointerId);
      this.#drags.delete(pointerId);
      if (drag?.swapsOnRelease) this.#pick(drag.cell);
    });
    // Assistive technology clicks without any pointer, and moves the focus by itself.
    element.addEventListener('click', ({ detail, target }) => detail || this.#pick(this.#cellOf(target)));
    element.addEventListener('focusin', ({ target }) => this.#moveCursor(this.#cellOf(target)));
    this.#update();
  }

  cover({ board, width, height }: Layout): void {
    const { cols, rows } = this.#state;
    const percent = (share: number): string => `${share * 100}%`;
    const place = {
      left: board.x / width,
      top: board.y / height,
      width: cols / width,
      height: rows / height,
    };
    for (const [side, share] of Object.entries(place)) this.element.style.setProperty(side, percent(share));
  }

  focus(): void {
    this.#drags.clear();
    this.#focusCursor();
  }

  key(code: string, repeat: boolean): boolean {
    const chooses = /^(Space|Enter|NumpadEnter)$/.test(code);
    const direction = /^Arrow(.+)/.exec(code)?.[1];
    if (direction) this.#step(direction, this.#arrowsSwap);
    else if (chooses && !repeat && !this.#hasPushed) this.#choose();
    return chooses || !!direction;
  }

  gamepad(control: PadControl): void {
    if (control === 'a') this.#choose();
    else if (control === 'b') this.#pick(this.picked ?? -1);
    else this.#step(/Up|Right|Down|Left/.exec(control)?.[0] ?? '', true);
  }

  cue({ type }: { type: string }): void {
    if (type === 'shuffled' || type === 'chomped') this.picked = null;
    if (type === 'settled' || type === 'refused') this.#hasPushed = false;
    this.#update();
  }

  #update(): void {
    const { html, say, render } = this.#kit;
    const { cols, rows, cells, phase, outcome } = this.#state;
    // The cursor would lie over the finale.
    if (outcome) this.element.style.opacity = '0';
    const row = (start: number): TemplateResult[] =>
      cells
        .slice(start, start + cols)
        .map(
          (sweet, col) =>
            html`<div
              role="gridcell"
              part="cell"
              data-cell=${start + col}
              tabindex=${start + col === this.#cursor ? 0 : -1}
              aria-selected=${start + col === this.picked}
              aria-label=${sweet ? this.#names.sweet(sweet) : say('emptyCell')}
            ></div>`,
        );
    render(
      html`<div
        role="grid"
        class=${this.#showsCursor ? 'cursor' : ''}
        aria-label=${this.#names.board()}
        aria-busy=${phase !== 'settled'}
      >
        ${times(rows, (at) => html`<div role="row">${row(at * cols)}</div>`)}
      </div>`,
      this.element,
    );
  }

  /** -1 for anything that isn't a cell. */
  #cellOf(target: EventTarget | null): number {
    return Number((target as HTMLElement).dataset.cell ?? -1);
  }

  #neighbour(cell: number, across: number, down: number): number {
    const { cols, rows } = this.#state;
    const col = colOf(this.#state, cell) + across;
    const row = rowOf(this.#state, cell) + down;
    return col >= 0 && row >= 0 && col < cols && row < rows ? row * cols + col : -1;
  }

  #focusCursor(): void {
    this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #moveCursor(cell: number): void {
    if (cell >= 0) this.#cursor = cell;
    this.#update();
  }

  #step(direction: string, swaps = false): void {
    const step = STEPS[direction];
    if (!step) return;
    const from = this.#cursor;
    this.#showsCursor = true;
    this.#moveCursor(this.#neighbour(from, ...step));
    this.#focusCursor();
    this.#hasPushed = swaps && this.picked === from && this.#cursor !== from;
    if (this.#hasPushed) this.#pick(this.#cursor);
  }

  #choose(): void {
    this.#showsCursor = true;
    this.#pick(this.#cursor);
  }

  #pick(cell: number): void {
    const first = this.picked;
    if (cell < 0) return;
    const swaps = first !== null && areNeighbours(this.#state, first, cell);
    if (swaps) this.#kit.send(inputFor(first, cell));
    this.picked = swaps || first === cell ? null : cell;
    this.#update();
  }

  #onPointerDown({ target, button, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const cell = this.#cellOf(target);
    if (button !== 0 || cell < 0) return;
    // A press beside the picked sweet may yet turn into a drag of its own.
    const swapsOnRelease = this.picked !== null && areNeighbours(this.#state, this.picked, cell);
    this.#showsCursor = false;
    if (!swapsOnRelease) this.#pick(cell);
    const element = target as HTMLElement;
    element.setPointerCapture(pointerId);
    this.#drags.set(pointerId, { cell, x, y, swapsOnRelease, cellPx: element.getBoundingClientRect().width });
  }

  #onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const drag = this.#drags.get(pointerId);
    if (!drag) return;
    const across = clientX - drag.x;
    const down = clientY - drag.y;
    if (Math.hypot(across, down) < DRAG_CELLS * drag.cellPx) return;
    const sideways = Math.abs(across) > Math.abs(down);
    const other = this.#neighbour(
      drag.cell,
      sideways ? Math.sign(across) : 0,
      sideways ? 0 : Math.sign(down),
    );
    if (other < 0) return;
    this.#drags.delete(pointerId);
    this.picked = drag.cell;
    this.#pick(other);
  }
}
