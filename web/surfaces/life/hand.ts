/** What the reader is doing on the board, whether by mouse, finger or keyboard. */
import type { Board } from "./board";
import type { Cell } from "./camera";
import { within } from "./scene";
import type { Stroke } from "./state";

export type Pen = "draw" | "erase" | "pan";

/** The eraser is at least this many pixels wide. */
const ERASER = 12;

interface Stamp {
  pattern: string;
  turns: number;
  flip: boolean;
  cells: Cell[];
}

export class Hand {
  pen: Pen = "draw";
  /** The cell pointed at, tapped or focused. */
  cursor?: Cell;
  /** A pattern that follows the cursor until it is placed. */
  stamp?: Stamp;
  private drawing?: { stroke: Stroke; last: Cell; seen: Set<string>; width: number };

  constructor(
    private readonly board: Board,
    private readonly changed: () => void,
  ) {}

  get centre(): Cell {
    return [Math.floor(this.board.camera.x), Math.floor(this.board.camera.y)];
  }

  /** Where the stamp's cells would land. */
  get stamped(): Cell[] {
    const [x, y] = this.cursor ?? this.centre;
    return this.stamp?.cells.map(([dx, dy]) => [x + dx, y + dy]) ?? [];
  }

  /** The strokes that the scene does not hold yet, with the one being drawn. */
  get strokes(): Stroke[] {
    return this.board.state.strokes.concat(this.drawing?.stroke ?? []);
  }

  isAlive(cell: Cell): boolean {
    const stroke = this.strokes.findLast(({ cells }) => cells.some(([x, y]) => x === cell[0] && y === cell[1]));
    return stroke?.alive ?? this.board.state.shown?.layers[0]?.has(cell) ?? false;
  }

  point(cell?: Cell): void {
    if (`${cell}` === `${this.cursor}` || (!cell && this.stamp)) return;
    this.cursor = cell;
    this.changed();
  }

  /** A stroke of the pen that starts on a live cell erases. */
  begin(cell: Cell, erasing = this.pen === "erase"): void {
    const stroke = { alive: !erasing && !this.isAlive(cell), cells: [] };
    const width = erasing ? Math.ceil(ERASER / this.board.camera.scale) : 1;
    this.drawing = { stroke, last: cell, seen: new Set(), width };
    this.extend(cell);
  }

  extend(cell: Cell): void {
    if (!this.drawing) return;
    const { stroke, last, seen, width } = this.drawing;
    const [{ speed, shown }, { box }] = [this.board.state, this.board.variant];
    for (const [x, y] of line(last, cell)) {
      for (let place = 0; place < width * width; place++) {
        const touched: Cell = [x + (place % width) - (width >> 1), y + Math.floor(place / width) - (width >> 1)];
        const wanted = stroke.alive || speed || width === 1 || shown?.layers[0]?.has(touched);
        if (wanted && (!box || within(touched, box)) && seen.size < seen.add(`${touched}`).size)
          stroke.cells.push(touched);
      }
    }
    this.drawing.last = cell;
    this.changed();
  }

  /** The whole stroke becomes one edit, so a shape drawn during play enters all at once. */
  finish(): void {
    if (this.drawing) this.board.edit(this.drawing.stroke);
    this.drawing = undefined;
  }

  cancel(): void {
    this.drawing = undefined;
    this.changed();
  }

  take(pattern: string): void {
    this.cursor = undefined;
    this.reshape(() => ({ pattern, turns: 0, flip: false }));
  }

  turn(): void {
    this.reshape((stamp) => stamp && { ...stamp, turns: (stamp.turns + 1) % 4 });
  }

  /** Mirrors the stamp as it lies on screen, which reverses the turns already made. */
  flip(): void {
    this.reshape((stamp) => stamp && { ...stamp, turns: (4 - stamp.turns) % 4, flip: !stamp.flip });
  }

  place(): void {
    this.board.queue.ask(() => {
      if (this.stamp) this.board.edit({ alive: true, cells: this.stamped });
      this.drop();
    });
  }

  drop(): void {
    this.stamp = undefined;
    this.changed();
  }

  private reshape(next: (stamp?: Stamp) => Omit<Stamp, "cells"> | undefined): void {
    this.board.queue.ask(async () => {
      const form = next(this.stamp);
      if (!form) return;
      const { pattern, turns, flip } = form;
      const shape = await this.board.queue.call<{ cells: Cell[] }>("shape", { pattern, turns, flip });
      this.stamp = { ...form, cells: shape.cells };
      this.changed();
    });
  }
}

/** The cells from one to another with no gap, however far the pointer jumped. */
function line([x0, y0]: Cell, [x1, y1]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    x0 + Math.round(((x1 - x0) * step) / steps),
    y0 + Math.round(((y1 - y0) * step) / steps),
  ]);
}
