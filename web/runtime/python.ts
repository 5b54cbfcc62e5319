/** Python in a worker that starts on the first call and may be killed at any time. */
import { fromFolder, type Part, site, url } from "../site";
import { downloaded, isDownloaded } from "./download";
import { type FromWorker, type Json, type Reply, type ToWorker, type Trouble, Unanswered } from "./protocol";

const START_WITHIN = 120_000;
const ANSWER_WITHIN = 60_000;

export type Phase = { name: "downloading"; done: number; total: number } | { name: "starting" | "working" };

export interface CallOptions {
  signal: AbortSignal;
  onPhase(phase: Phase): void;
  /** Milliseconds that the call may take once Python runs. */
  limit?: number;
}

/** A worker, or something that relays to one. */
export type Channel = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

export interface Setup {
  library: "library" | "whole_library";
  entry: string;
  spawn(script: Blob): Promise<Channel> | Channel;
}

export class Python {
  private worker?: Channel;
  private script?: Blob;
  private turn: Promise<unknown> = Promise.resolve();
  private interrupt?: (trouble: Trouble) => void;

  constructor(private readonly setup: Setup) {}

  private get parts(): Part[] {
    return (["loader", "glue", "wasm", this.setup.library, "core"] as const).map((role) => site.runtime[role]);
  }

  /** Whether a call would need no download. */
  isAtHand(): Promise<boolean> {
    return isDownloaded(this.parts);
  }

  /** Calls run one after another. Rejects with `Unanswered`. */
  call<Answer>(operation: string, params: Json, options: CallOptions): Promise<Reply<Answer>> {
    const attempt = () => this.attempt({ operation, params: JSON.stringify(params) }, options);
    const answer = this.turn.then(attempt).catch((error) => {
      // Every call is a pure function, so a fresh worker can simply be asked again.
      if (error instanceof Unanswered && error.trouble === "crashed") return attempt();
      throw error;
    });
    this.turn = answer.catch(() => undefined);
    const stopped = new Promise<never>((_, reject) => {
      const stop = () => reject(new Unanswered("stopped"));
      options.signal.addEventListener("abort", stop);
      this.turn.then(() => options.signal.removeEventListener("abort", stop));
    });
    return Promise.race([answer, stopped]).then(JSON.parse);
  }

  private async attempt(message: ToWorker, options: CallOptions): Promise<string> {
    if (options.signal.aborted) throw new Unanswered("stopped");
    const worker = this.worker ?? (await this.start(options));
    options.onPhase({ name: "working" });
    return this.ask(worker, message, options.signal, options.limit ?? ANSWER_WITHIN);
  }

  private async start({ signal, onPhase }: CallOptions): Promise<Channel> {
    if (fromFolder) throw new Unanswered("folder");
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") throw new Unanswered("unsupported");
    const onProgress = (done: number, total: number) => onPhase({ name: "downloading", done, total });
    const [script, files] = await Promise.all([this.workerScript(), downloaded(this.parts, onProgress, signal)]);
    const [loader, glue, wasm, library, core] = files as [Blob, Blob, Blob, Blob, Blob];
    onPhase({ name: "starting" });
    const worker = await this.setup.spawn(script);
    const life = `khutwa-worker-${Math.random()}`;
    await this.ask(
      worker,
      { boot: { loader, glue, wasm, library, core, entry: this.setup.entry, subjects: site.subjects, life } },
      signal,
      START_WITHIN,
    );
    this.worker = worker;
    this.watch(worker, life);
    return worker;
  }

  private async workerScript(): Promise<Blob> {
    if (!this.script) {
      const response = await fetch(url(site.scripts.worker as string)).catch(() => undefined);
      const code = response?.ok && (await response.text().catch(() => ""));
      if (!code) throw new Unanswered(response?.status === 404 ? "outdated" : "download");
      this.script = new Blob([code], { type: "text/javascript" });
    }
    return this.script;
  }

  /** A worker dies without any event, but its lock is released. */
  private async watch(worker: Channel, life: string): Promise<void> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    if (!locks?.held?.some(({ name }) => name === life)) return;
    await navigator.locks.request(life, () => undefined);
    if (this.worker !== worker) return;
    this.worker = undefined;
    this.interrupt?.("crashed");
  }

  private ask(worker: Channel, message: ToWorker, signal: AbortSignal, limit: number): Promise<string> {
    return new Promise((resolve, reject) => {
      const finish = () => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", stop);
        this.interrupt = undefined;
      };
      // A static host gives no shared memory, so the only way to stop Python is to end its worker.
      const interrupt = (trouble: Trouble) => {
        finish();
        this.worker = undefined;
        worker.terminate();
        reject(new Unanswered(trouble));
      };
      const stop = () => interrupt("stopped");
      const watchdog = setTimeout(() => interrupt("timeout"), limit);
      if (signal.aborted) return stop();
      this.interrupt = interrupt;
      signal.addEventListener("abort", stop);
      worker.onerror = () => interrupt("crashed");
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("crash" in data) {
          console.error(data.crash);
          return interrupt("crashed");
        }
        finish();
        resolve(data.answer);
      };
      worker.postMessage(message);
    });
  }
}
