/** A widget's state over time. It lives here, on the page's side, so the worker can be killed at any moment. */
import type { Fault, Json, Reply } from "../runtime/protocol";
import type { Frame, Frames } from "./frames";

const MAX_UNDOS = 5000;

export type Request = { field?: Element } & (
  | { event: Json }
  | { step: (now: number, last: number) => number }
  | { open: Json; past?: Json[] }
  | { travel: "undo" | "redo" }
);

export interface Outlets {
  render(state: Json, event?: Json): Promise<Reply<Frame>>;
  busy(): void;
  /** `whole` when the state was replaced rather than advanced. */
  show(whole: boolean): void;
  refused(fault: Fault, request: Request): void;
  unanswered(error: unknown, retry: () => void): void;
}

export class Session {
  past: Json[] = [];
  future: Json[] = [];
  private readonly queue: Request[] = [];
  private draining?: Promise<boolean>;
  /** The first state at the present checkpoint: undo returns to a position, not to a half-made move. */
  private resting?: Json;

  constructor(
    public frame: Frame,
    private readonly frames: Frames,
    private readonly outlets: Outlets,
  ) {}

  get step(): number {
    return Number(this.frame.state.step ?? 0);
  }

  /** Resolves once everything asked so far is done, with whether the last of it succeeded. */
  get settled(): Promise<boolean> {
    return this.draining ?? Promise.resolve(true);
  }

  ask(request: Request): Promise<boolean> {
    // Of the values that one field sends while an answer is awaited, only the last matters.
    if (request.field?.matches("input, textarea, select") && this.queue.at(-1)?.field === request.field)
      this.queue.pop();
    this.queue.push(request);
    this.draining ??= this.drain();
    return this.draining;
  }

  /** Shows the outcome once, when no request is left, so that no stale result is ever painted. */
  private async drain(): Promise<boolean> {
    this.outlets.busy();
    let whole = false;
    let report: (() => void) | undefined;
    for (let request = this.queue.shift(); request; request = this.queue.shift()) {
      const asked = request;
      try {
        const fault = await this.carryOut(asked);
        whole ||= !fault && ("open" in asked || "travel" in asked);
        report = fault && (() => this.outlets.refused(fault, asked));
      } catch (error) {
        const undone = [asked, ...this.queue.splice(0)];
        report = () => this.outlets.unanswered(error, () => undone.map((again) => this.ask(again)));
      }
    }
    this.draining = undefined;
    this.outlets.show(whole);
    report?.();
    return !report;
  }

  private async carryOut(request: Request): Promise<Fault | undefined> {
    const [state, event] = this.question(request);
    if (!state) return undefined;
    const reply = (await this.frames.find(state, event)) ?? (await this.outlets.render(state, event));
    if (!reply.ok) return reply.error;
    this.record(request, reply);
    this.frame = reply;
    return undefined;
  }

  private question(request: Request): [Json | undefined, Json?] {
    const { state, last } = this.frame;
    if ("travel" in request) return [(request.travel === "undo" ? this.past : this.future).at(-1)];
    if ("open" in request) return [request.open];
    if ("event" in request) return [state, request.event];
    return [{ ...state, step: Math.max(0, Math.min(last, request.step(this.step, last))) }];
  }

  private record(request: Request, next: Frame): void {
    const left = this.resting ?? this.frame.state;
    this.resting = undefined;
    if ("travel" in request) {
      const [from, to] = request.travel === "undo" ? [this.past, this.future] : [this.future, this.past];
      from.pop();
      to.push(left);
    } else if ("open" in request || request.field?.closest("[data-fresh]")) {
      [this.past, this.future] = [("open" in request && request.past) || [], []];
    } else if (next.checkpoint !== this.frame.checkpoint) {
      [this.past, this.future] = [[...this.past.slice(-MAX_UNDOS), left], []];
    } else {
      this.resting = left;
    }
  }
}
