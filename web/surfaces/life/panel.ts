/** Keeps the markup of `widgets/life/_panel.py` in step with the board. */
import { mark } from "../../dom";
import type { Status } from "../../example/status";
import type { Board } from "./board";
import { type Cell, RULED } from "./camera";
import type { Hand } from "./hand";
import type { Scene } from "./scene";

export class Panel {
  /** The generation from which the board is proved settled. */
  settled?: bigint;
  private curve = "";
  private heard = "";
  private described = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly board: Board,
    private readonly hand: Hand,
    private readonly status: Status,
    private readonly fates: string[][],
  ) {}

  part<Found extends HTMLElement = HTMLElement>(name: string): Found {
    return this.find(`[data-part=${name}]`) as Found;
  }

  /** The cell whose neighbours are shown, if they can be made out. */
  get inspected(): Cell | undefined {
    const { cursor, stamp } = this.hand;
    const { camera, layers, still } = this.board;
    return cursor && !stamp && camera.scale >= RULED && (still || layers[0]?.covers(cursor)) ? cursor : undefined;
  }

  /** Takes in a new scene. */
  read({ counters, report }: Scene): void {
    const { board } = this;
    write(this.part("generation"), counters[0]);
    write(this.part("population"), counters[1]);
    write(this.part("title"), board.recipe.title);
    write(this.part("notes"), board.recipe.notes);
    if (!report) return;
    if (report.curve !== this.curve) this.part("curve").innerHTML = this.curve = report.curve;
    const proved = report.settled !== null && this.settled === undefined;
    this.settled = report.settled === null ? undefined : BigInt(report.settled);
    board.outlined &&= this.settled !== undefined;
    write(this.part("verdict"), report.verdict);
    if (proved) this.status.announce(report.verdict);
    else if (!board.playing && report.said !== this.heard) this.status.announce(report.said);
    if (!board.playing) this.heard = report.said;
  }

  update(): void {
    const { board, hand } = this;
    mark(this.find("[data-command=play]"), "aria-pressed", board.playing);
    mark(this.find("[data-command=undo]"), "aria-disabled", !board.past.length);
    mark(this.find("[data-command=redo]"), "aria-disabled", !board.future.length);
    mark(this.find("[data-command=proof]"), "aria-expanded", board.outlined);
    mark(this.root, "data-holding", hand.stamp ? "stamp" : hand.pen);
    for (const name of ["first", "back"]) mark(this.find(`[data-command=${name}]`), "aria-disabled", !board.wanted);
    for (const pen of this.root.querySelectorAll<HTMLElement>("[data-pen]"))
      mark(pen, "aria-pressed", pen.dataset.pen === hand.pen);
    show(this.find("[data-command=proof]"), this.settled !== undefined);
    show(this.part("proof"), board.outlined);
    const scrubber = this.part<HTMLInputElement>("scrubber");
    mark(scrubber, "max", `${board.recipe.reach}`);
    if (scrubber.value !== `${board.wanted}`) scrubber.value = `${board.wanted}`;
    this.caption();
    this.chevrons();
  }

  private find(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }

  private caption(): void {
    const { inspected, board, hand } = this;
    show(this.part("placing"), hand.stamp !== undefined);
    show(this.part("signs"), !hand.stamp && !inspected);
    show(this.part("cell"), inspected !== undefined);
    if (!inspected) return;
    const [x, y] = inspected;
    const alive = Number(board.isAlive(inspected));
    const block = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => board.isAlive([x + dx, y + dy])));
    const sentence = this.fates[alive]?.[block.length - alive] ?? "";
    write(this.part("cell"), sentence);
    const spoken = `${sentence} (${x}, ${y})`;
    if (spoken !== this.described && !board.playing && this.root.querySelector("canvas:focus-visible"))
      this.status.announce(spoken);
    this.described = spoken;
  }

  private chevrons(): void {
    const counts = this.board.still ? this.countedHere() : (this.board.scene?.outside ?? []);
    for (const [index, chevron] of this.root.querySelectorAll<HTMLElement>("[data-beyond]").entries()) {
      show(chevron, Boolean(counts[index]));
      write(chevron.lastElementChild as HTMLElement, counts[index] ?? "");
    }
  }

  /** The printed board is here in full, so moving the camera over it needs no Python. */
  private countedHere(): string[] {
    const [left, top, width, height] = this.board.camera.window;
    const cells = this.board.layers[0]?.cells() ?? [];
    const beyond: ((cell: Cell) => boolean)[] = [
      ([x]) => x < left,
      ([x]) => x >= left + width,
      ([, y]) => y < top,
      ([, y]) => y >= top + height,
    ];
    return beyond.map((test) => `${cells.filter(test).length || ""}`);
  }
}

// Writing only what changed spares the browser a layout on every frame.
function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function show(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown;
}
