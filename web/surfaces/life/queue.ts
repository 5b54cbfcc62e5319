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
  /** A task was stopped or has failed, so nothing should go on by itself. */
  stalled(): void;
}

interface Request {
  task: Task;
  field?: Element;
}

export class Queue {
  private running = false;
  /** After a failed download, everything waits for the reader to try again. */
  private halted = false;
  private readonly requests: Request[] = [];
  private endWait?: () => void;

  constructor(
    private readonly status: Status,
    private readonly owner: Owner,
  ) {}

  /** Whether something that the reader asked for is not yet done. */
  get busy(): boolean {
    return this.requests.length > 0;
  }

  /** A refusal is shown under `field`. */
  ask(task: Task, field?: Element): void {
    this.interrupt();
    // An old message goes, but not the progress of a download that this request also waits for.
    if (!this.status.strip.querySelector("progress")) this.status.clear();
    this.requests.push({ task, field });
    this.resume();
  }

  /** Gives up a task that is taking long, if there is one. */
  interrupt(): void {
    if (this.endWait) this.abandon();
  }

  async run(): Promise<void> {
    if (this.running || this.halted) return;
    this.running = true;
    let task: Task | undefined;
    try {
      for (task = this.next(); task; task = this.next()) {
        const done = await task();
        if (done && this.requests[0]?.task === task) this.requests.shift();
        if (done) this.endWait?.();
        else this.wait();
      }
    } catch (error) {
      this.failed(error, task);
    } finally {
      this.endWait?.();
      this.running = false;
    }
  }

  private resume(): void {
    this.halted = false;
    this.run();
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

  private failed(error: unknown, task?: Task): void {
    const [first, { trouble }] = [this.requests[0], error as { trouble?: string }];
    if (trouble === "download") {
      if (task && task !== first?.task) this.requests.unshift({ task });
      this.halted = true;
      this.status.trouble(error, () => this.resume());
      return;
    }
    this.owner.stalled();
    this.abandon();
    if (error instanceof Refused) this.status.refuse(error.fault, first?.field);
    else if (trouble) this.status.trouble(error);
    else throw error;
  }
}
