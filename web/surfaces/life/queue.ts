/** Carries out what the reader asked, in order and one call at a time, and lets a long task be stopped. */
import type { Status } from "../../example/status";
import { TROUBLES } from "../../words";
import { Refused } from "./remote";

/** Resolves with whether it is done; if not, it is run again. */
export type Task = () => Promise<boolean> | boolean;

export interface Owner {
  /** What there is to do when no request is waiting. */
  chore(): Task | undefined;
  /** Everything that was asked and not yet done has been given up. */
  abandoned(): void;
  /** Nothing can be done until the reader tries again. */
  stalled(): void;
}

interface Request {
  task: Task;
  field?: Element;
}

export class Queue {
  busy = false;
  private readonly requests: Request[] = [];
  private endWait?: () => void;

  constructor(
    private readonly status: Status,
    private readonly owner: Owner,
  ) {}

  /** A refusal is shown under `field`. */
  ask(task: Task, field?: Element): void {
    this.interrupt();
    this.status.clear();
    this.requests.push({ task, field });
    this.run();
  }

  /** Gives up a task that is taking long, if there is one. */
  interrupt(): void {
    if (this.endWait) this.abandon();
  }

  async run(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      for (let task = this.next(); task; task = this.next()) {
        const done = await task();
        if (done && this.requests[0]?.task === task) this.requests.shift();
        if (done) this.endWait?.();
        else this.wait();
      }
    } catch (error) {
      this.failed(error);
    } finally {
      this.endWait?.();
      this.busy = false;
    }
  }

  private next(): Task | undefined {
    return this.requests[0]?.task ?? this.owner.chore();
  }

  private wait(): void {
    if (this.endWait) return;
    this.status.during(
      ({ signal }) =>
        new Promise<void>((end) => {
          this.endWait = () => {
            this.endWait = undefined;
            end();
          };
          signal.addEventListener("abort", () => {
            this.owner.stalled();
            this.abandon();
            this.status.notify(TROUBLES.stopped);
          });
        }),
    );
  }

  private abandon(): void {
    this.requests.length = 0;
    this.endWait?.();
    this.owner.abandoned();
  }

  private failed(error: unknown): void {
    const field = this.requests[0]?.field;
    const { trouble } = error as { trouble?: string };
    this.owner.stalled();
    // A failed download says nothing against the requests, so they wait for the next try.
    if (trouble !== "download") this.abandon();
    if (error instanceof Refused) this.status.refuse(error.fault, field);
    else if (trouble) this.status.trouble(error, trouble === "download" ? () => this.run() : undefined);
    else throw error;
  }
}
