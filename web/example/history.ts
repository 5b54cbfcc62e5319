/** The states that undo and redo go through, and the count of moves that belongs to each. */
import type { Json } from "../runtime/protocol";
import type { Frame } from "./frames";

const MAX_UNDOS = 5000;

/** `count` checkpoints have been passed since the one called `since`. */
export interface Tally {
  count: number;
  since?: string;
}

export interface Position extends Tally {
  state: Json;
}

export class History {
  future: Position[] = [];
  /** The first state at the present checkpoint: undo returns to a position, not to a half-made move. */
  private resting?: Json;

  constructor(
    public tally: Tally,
    public past: Position[] = [],
  ) {}

  /** Where undo would come back to from the next checkpoint. */
  position(frame: Frame): Position {
    return { ...this.tally, state: this.resting ?? frame.state };
  }

  ahead(direction: "undo" | "redo"): Position | undefined {
    return (direction === "undo" ? this.past : this.future).at(-1);
  }

  travel(direction: "undo" | "redo", from: Frame): void {
    const [taken, given] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    given.push(this.position(from));
    const { count, since } = taken.pop() as Position;
    [this.tally, this.resting] = [{ count, since }, undefined];
  }

  /** A `fresh` start counts from nought again, and can be undone like any move. */
  advance(from: Frame, to: Frame, fresh: boolean): void {
    const left = this.position(from);
    if (to.checkpoint === from.checkpoint && !(fresh && left.count)) {
      this.resting = fresh ? undefined : left.state;
      return;
    }
    [this.past, this.future, this.resting] = [[...this.past.slice(-MAX_UNDOS), left], [], undefined];
    this.tally = fresh ? { count: 0, since: to.checkpoint } : { count: left.count + 1, since: left.since };
  }
}
