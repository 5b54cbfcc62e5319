/** A widget's state over time. It lives here, on the page's side, so the worker can be killed at any moment. */
import type { Fault, Json, Reply } from "../runtime/protocol";
import { type Drafts, setting, type Typed, typedIn } from "./drafts";
import type { Frame, Frames } from "./frames";
import { History } from "./history";
import type { TextBox } from "./paint";
import type { Work } from "./saved";

export interface Sent {
  event: Json;
  /** What the boxes that the event names held when it was sent. */
  seen?: Typed;
  /** The event of the same control in a later frame. */
  reread?: (html: string) => Json | undefined;
  /** It starts over, and the count of moves with it. */
  fresh?: boolean;
}

export type Request = {
  field?: Element;
  /** The reader changed nothing by it, so nothing is saved. */
  passive?: boolean;
  /** It discards the reader's work, which the outcome hands over to be kept. */
  displaces?: boolean;
} & (Sent | { step: (now: number, last: number) => number } | { open: Work } | { travel: "undo" | "redo" });

export interface Outcome {
  /** The drafts of the work that was opened, if one was. */
  typed?: Typed;
  /** Whether the reader changed anything. */
  edited?: boolean;
  displaced?: Work;
}

export interface Outlets {
  render(state: Json, event?: Json): Promise<Reply<Frame>>;
  busy(): void;
  show(outcome: Outcome): void;
  refused(fault: Fault, field?: Element): void;
  unanswered(error: unknown, retry: () => void): void;
}

export class Session {
  history: History;
  private readonly queue: Request[] = [];
  private draining?: Promise<boolean>;
  /** The request being answered, unless an edit has overtaken it. */
  private current?: Request;

  constructor(
    public frame: Frame,
    private readonly frames: Frames,
    private readonly drafts: Drafts,
    private readonly outlets: Outlets,
  ) {
    this.history = new History({ count: 0, since: frame.checkpoint });
  }

  get step(): number {
    return Number(this.frame.state.step ?? 0);
  }

  get work(): Work {
    const { frame, history } = this;
    return { state: frame.state, frame, past: history.past, tally: history.tally, typed: typedIn(this.drafts.all) };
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

  dropDrafts(): void {
    this.drafts.painted({});
  }

  /** Takes a state from a surface. If it `outdates` the frame, an answer on its way is out of date too. */
  commit(state: Json, outdates: boolean): void {
    this.frame = { ...this.frame, state, outdated: this.frame.outdated || outdates };
    if (outdates && this.current && !("open" in this.current)) this.current = undefined;
  }

  /** Shows the outcome once, when no request is left, so that no stale result is ever painted. */
  private async drain(): Promise<boolean> {
    this.outlets.busy();
    const [shown, outcome]: [Frame, Outcome] = [this.frame, {}];
    let report: (() => void) | undefined;
    for (let request = this.queue.shift(); request; request = this.queue.shift()) {
      const asked = request;
      if ("event" in asked && this.frame !== shown) asked.event = asked.reread?.(this.frame.html) ?? asked.event;
      try {
        // A draft that a whole new work is about to wipe is no longer the reader's input.
        const due = outcome.typed || "open" in asked || "travel" in asked ? [] : this.drafts.due;
        const blamed = due.find((box) => box === asked.field) ?? due[0] ?? asked.field;
        const fault = await this.carryOut(asked, due, outcome);
        report = fault && (() => this.outlets.refused(fault, blamed));
      } catch (error) {
        const undone = [asked, ...this.queue.splice(0)];
        report = () => this.outlets.unanswered(error, () => undone.map((again) => this.ask(again)));
      }
    }
    // What the reader typed while a link or saved work was opening is newer than either.
    if (outcome.typed && !outcome.displaced) Object.assign(outcome.typed, typedIn(this.drafts.all));
    this.draining = undefined;
    this.outlets.show(outcome);
    report?.();
    return !report;
  }

  /** No control acts on a result that is out of date: the drafts that are `due` go with its event, or just before. */
  private async carryOut(request: Request, due: TextBox[], outcome: Outcome): Promise<Fault | undefined> {
    const first = { event: setting(due), seen: typedIn(due) };
    if ("event" in request && request.event.do === "set") {
      const [event, seen] = [
        { ...first.event, ...request.event },
        { ...first.seen, ...request.seen },
      ];
      return this.answer({ ...request, event, seen }, outcome);
    }
    return (due.length && (await this.answer(first, outcome))) || this.answer(request, outcome);
  }

  private async answer(request: Request, outcome: Outcome): Promise<Fault | undefined> {
    this.current = request;
    const reply = await this.replyTo(request);
    if (!reply || this.current !== request) return undefined;
    if (!reply.ok) return reply.error;
    if (request.displaces) outcome.displaced ??= this.work;
    outcome.edited ||= !request.passive;
    if ("open" in request) {
      const { tally = { count: 0, since: reply.checkpoint }, past = [], typed = {} } = request.open;
      [this.history, outcome.typed] = [new History(tally, [...past]), { ...typed }];
    } else if ("travel" in request) {
      this.history.travel(request.travel, this.frame);
    } else {
      this.history.advance(this.frame, reply, "event" in request && !!request.fresh);
      if ("event" in request) this.drafts.accept(request.seen ?? {});
    }
    this.frame = reply;
    return undefined;
  }

  private async replyTo(request: Request): Promise<Reply<Frame> | undefined> {
    if ("open" in request && request.open.frame) return { ok: true, ...request.open.frame, said: "" };
    const [state, event] = this.question(request);
    return state && ((await this.frames.find(state, event)) ?? this.outlets.render(state, event));
  }

  private question(request: Request): [Json | undefined, Json?] {
    const { state, last } = this.frame;
    if ("travel" in request) return [this.history.ahead(request.travel)?.state];
    if ("open" in request) return [request.open.state];
    if ("event" in request) return [state, request.event];
    return [{ ...state, step: Math.max(0, Math.min(last, request.step(this.step, last))) }];
  }
}
