/** Text that the reader has typed and the core has not accepted, whether it is unsent, on its way or refused. */
import { isTextBox, type TextBox } from "./paint";

/** Texts by the names of their boxes. */
export type Typed = Record<string, string>;

export class Drafts {
  /** What the core accepted since the view was last painted. */
  private accepted: Typed = {};

  constructor(private readonly view: HTMLElement) {}

  get all(): TextBox[] {
    return this.boxes.filter((box) => box.value !== (this.accepted[box.name] ?? printedIn(box)));
  }

  /** Those that set a field, and so outdate the whole result. */
  get inputs(): TextBox[] {
    return this.all.filter((box) => !box.closest("[data-surface]") && !isAnswer(box));
  }

  /** Those that go to an action, and outdate only its verdict. */
  get answers(): TextBox[] {
    return this.all.filter((box) => !box.closest("[data-surface]") && isAnswer(box));
  }

  named(names: string[]): TextBox[] {
    return this.boxes.filter((box) => names.includes(box.name));
  }

  accept(typed: Typed): void {
    Object.assign(this.accepted, typed);
  }

  /** Whether a box keeps its text through a painting, given whether the core changed that text. */
  keeps(box: TextBox, changed: boolean): boolean {
    const accepted = this.accepted[box.name];
    return accepted === undefined ? !changed && box.value !== printedIn(box) : box.value !== accepted;
  }

  /** Ends a painting. With `typed`, those become the only drafts. */
  painted(typed?: Typed): void {
    this.accepted = {};
    if (typed) for (const box of this.boxes) box.value = typed[box.name] ?? box.defaultValue;
  }

  private get boxes(): TextBox[] {
    return [...this.view.querySelectorAll("input[name], textarea[name]")].filter(isTextBox);
  }
}

export const typedIn = (boxes: TextBox[]): Typed => Object.fromEntries(boxes.map((box) => [box.name, box.value]));

const isAnswer = (box: TextBox) => (box.form?.dataset.do ?? "set") !== "set";

/** A box of one line drops the line breaks of the text that it is given. */
const printedIn = (box: TextBox) => (box.type === "text" ? box.defaultValue.replace(/[\r\n]/g, "") : box.defaultValue);
